// Prints the imports that Go's parser finds in each listed file that it can parse.
package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"strconv"
	"strings"
)

func main() {
	list, err := os.ReadFile(os.Args[1])
	if err != nil {
		panic(err)
	}
	for _, name := range strings.Split(strings.TrimSpace(string(list)), "\n") {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		// Go's own tests have import paths that the parser takes and the compiler refuses.
		if err != nil || strings.Contains(name, "/types/testdata/") {
			continue
		}
		fields := []string{name}
		for _, each := range file.Imports {
			path, _ := strconv.Unquote(each.Path.Value)
			fields = append(fields, fmt.Sprint(positions.PositionFor(each.Path.Pos(), false).Line, " ", path))
		}
		fmt.Println(strings.Join(fields, "\t"))
	}
}
