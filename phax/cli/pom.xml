<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phaxkit</groupId>
    <artifactId>phax-kit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>phax</artifactId>
  <description>The phax command line: it asks providers and runs plans.</description>

  <properties>
    <module.name>dev.phaxkit.phax</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.phaxkit</groupId>
      <artifactId>phax-core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.wasabithumb</groupId>
      <artifactId>jtoml</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.phaxkit</groupId>
      <artifactId>phax-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
