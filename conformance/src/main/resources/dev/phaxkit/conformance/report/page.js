const cases = [...document.querySelectorAll(".case")];
function filter() {
  const text = document.getElementById("search").value.trim().toLowerCase();
  const statuses = [...document.querySelectorAll("#filter :checked")].map((box) => box.value);
  for (const row of cases) {
    const searched = [...row.querySelectorAll("summary, .message")].map((part) => part.textContent);
    row.hidden = !statuses.includes(row.dataset.status) || !searched.join(" ").toLowerCase().includes(text);
  }
  document.getElementById("shown").value = `${cases.filter((row) => !row.hidden).length} of ${cases.length} shown`;
}
document.getElementById("filter").addEventListener("input", filter);
filter();
