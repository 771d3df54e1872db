import DIGenCore

extension Page {
  /// The search, the details of the selection, and the start of it all.
  static let panelScript = #"""
    const panel = $("#panel"), search = $("#search"), bindings = nodes.filter(node => node.needs), LISTED = 200;
    const where = ({ path, line }) => `${path}:${line}`;

    function row(title, notes, node, isFaulty) {
      const made = element(node ? "button" : "div", isFaulty ? "row faulty" : "row", element("b", "", title),
        ...notes.slice(0, 20).map(note => element("small", "", note)));
      if (node) made.onclick = () => select(node, true);
      return made;
    }
    function section(title, items, makeRow) {
      const more = element("button", "row", element("b", "", `Show ${items.length - LISTED} more`));
      more.onclick = () => {
        const last = more.previousSibling;
        for (const item of items.slice(LISTED)) more.before(makeRow(item));
        more.remove();
        last.nextSibling.focus();
      };
      return [element("h3", "", title), ...items.slice(0, LISTED).map(makeRow), items.length > LISTED ? more : ""];
    }

    const owners = new Map();
    for (const node of data.diagnostics.length ? bindings : []) {
      const { path, line } = node.location, lines = node.needs.map(need => need.line);
      for (const number of [line, ...lines]) owners.set(where({ path, line: number }), node);
    }
    const ownerOf = diagnostic => owners.get(where(diagnostic.location));
    const problems = list => !list.length ? [] : section(count(list.length, "problem"), list, problem => row(
      problem.message.slice(0, 400), [`${problem.severity} at ${where(problem.location)} [${problem.id}]`,
        ...problem.notes.map(note => note.message)],
      ownerOf(problem) === selected ? null : ownerOf(problem), problem.severity === "error"));

    function details(node) {
      const lines = node.source.map(([number, text]) => {
        const line = element("span", "", text);
        line.dataset.line = number;
        return line;
      });
      return [
        element("h2", "", node.title), ...node.accessors.map(text => element("code", "", text)),
        ...node.facts.map(text => element("p", "", text)),
        element("h3", "", "Source"), element("p", "", where(node.location)),
        lines.length ? element("pre", "", ...lines) : "",
        ...problems(data.diagnostics.filter(diagnostic => ownerOf(diagnostic) === node)),
        ...section(node.needs.length ? "Needs" : "Needs nothing", node.needs,
          need => row(need.outcome, [need.subject, need.rule], nodes[need.target], need.faulty)),
        ...section(node.users.length ? "Needed by" : "No binding needs it", node.users,
          ([user, need]) => row(user.title, [need.subject], user, need.faulty)),
      ];
    }

    // Every word must occur. A whole title comes first, then the start of one, then any part.
    function find(query) {
      const words = query.split(/\s+/);
      const rank = node => {
        const title = node.title.toLowerCase();
        return title === query ? 0 : title.startsWith(query) ? 1 : title.includes(query) ? 2 : 3;
      };
      return bindings.filter(node => {
        node.text ??= [node.title, node.detail, ...node.accessors, ...node.traits, node.facts[0], node.location.path]
          .join(" ").toLowerCase();
        return words.every(word => node.text.includes(word));
      }).sort((a, b) => rank(a) - rank(b));
    }

    function refresh() {
      const query = search.value.trim().toLowerCase(), matches = query ? find(query) : null;
      const result = node => row(node.title, [node.accessors[0] ?? "", data.groups[node.lane].title], node, node.faulty);
      panel.replaceChildren(...matches ? section(count(matches.length, "binding"), matches, result)
        : selected ? details(selected) : opened ? moduleDetails(opened)
        : [...problems(data.diagnostics), $("#legend").content.cloneNode(true)]);
      panel.scrollTop = 0;
      highlight(matches);
    }

    function select(node, takesFocus) {
      if (!node || node.members) [selected, opened] = [null, node];
      else selected = node;
      if (opened && !selected && $("#reach").value === "0") $("#reach").value = "1";
      search.value = "";
      draw();
      refresh();
      selected?.box.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (takesFocus) (selected ?? tabStop)?.box.focus();
      if (location.hash.slice(1) !== (node?.id ?? "")) location.hash = node?.id ?? "";
    }
    const linked = () => [...bindings, ...hasOverview ? modules : []].find(node => node.id === location.hash.slice(1)) ?? null;
    onhashchange = () => { if (linked() !== (selected ?? opened)) select(linked()); };

    search.oninput = refresh;
    $("#reach").onchange = () => select(selected);
    $("#modules").hidden = !hasOverview;
    $("#modules").onclick = () => {
      if ($("#reach").value === "0") $("#reach").value = "1";
      select(null);
    };
    $("aside").onkeydown = event => {
      const stops = [search, ...panel.querySelectorAll("button")], step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (step) stops[stops.indexOf(event.target) + step]?.focus();
      else if (event.key === "Enter" && event.target === search && search.value.trim()) stops[1]?.click();
      else return;
      event.preventDefault();
    };
    onkeydown = event => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const button = { "+": "#in", "=": "#in", "-": "#out", "0": "#fit" }[event.key];
      if (event.key === "Escape") select(search.value ? selected ?? opened : selected && opened);
      else if (event.target === search) return;
      else if (event.key === "/") search.focus();
      else if (button) $(button).click();
      else return;
      event.preventDefault();
    };

    const theme = document.documentElement.classList, prefersDark = matchMedia("(prefers-color-scheme: dark)");
    (prefersDark.onchange = () => theme.toggle("dark", prefersDark.matches))();
    $("#theme").onclick = () => theme.toggle("dark");

    const errors = data.diagnostics.filter(diagnostic => diagnostic.severity === "error").length;
    document.title = `${$("h1").textContent = data.title} · dependency graph`;
    $("#counts").textContent =
      [count(bindings.length, "binding"), ...data.narrowing, ...errors ? [count(errors, "error")] : []].join(" · ");
    $("#reach").value = nodes.length > FEW || hasOverview ? "1" : "0";
    select(linked());
    """#
}
