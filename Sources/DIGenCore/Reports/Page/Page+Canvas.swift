import DIGenCore

extension Page {
  /// Draws a layout, and zooms, pans and walks it.
  static let canvasScript = #"""
    const $ = selector => document.querySelector(selector);
    const main = $("main"), sheet = $("#sheet"), LIMIT = 5000;
    const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
    let layout, scale = 1, selected = null, tabStop = null;

    // Strings become text nodes, never markup.
    function element(tag, className, ...children) {
      const made = Object.assign(document.createElement(tag), { className });
      made.append(...children);
      return made;
    }
    function shape(tag, attributes) {
      const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
      for (const name in attributes) made.setAttribute(name, attributes[name]);
      return made;
    }
    function place(item, left, top, width, height) {
      item.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      return item;
    }

    const ruler = document.createElement("canvas").getContext("2d");
    ruler.font = "600 13px system-ui, sans-serif";
    // Small print is about 0.8 times as wide as a title, and the traits get two lines.
    function widthOf(node) {
      const width = text => ruler.measureText(text).width, traits = node.traits ?? [];
      const lines = traits.map((_, cut) => [traits.slice(0, cut), traits.slice(cut)].map(part => width(part.join("  "))));
      const small = Math.max(width(node.detail), lines.length && Math.min(...lines.map(pair => Math.max(...pair))));
      return Math.min(280, 32 + Math.max(width(node.title), 0.85 * small));
    }

    function box(node) {
      const traits = (node.traits ?? []).map(trait =>
        element(/^(async|throws|eager|nonisolated)$/.test(trait) ? "em" : "span", "", trait));
      const made = element("button", `node ${node.shape}`, element("b", "", node.title),
        element("small", "", node.detail), element("small", "traits", ...traits));
      for (const mark of ["faulty", "focused"]) made.classList.toggle(mark, node[mark]);
      made.title = [node.title, node.detail, node.facts?.[0]].filter(Boolean).join("\n");
      made.onclick = () => select(nodes[node.owner] ?? node);
      made.onfocus = () => setTabStop(node);
      if (node.members) [made.onpointerenter, made.onpointerleave] = [() => light(node), () => light(null)];
      made.onkeydown = event => walk(node, event);
      made.tabIndex = -1;
      return made;
    }
    function setTabStop(node) {
      if (tabStop) tabStop.box.tabIndex = -1;
      if (tabStop = node) node.box.tabIndex = 0;
    }
    function drawEdges(group, edges, classOf) {
      group.replaceChildren();
      for (const edge of edges) {
        const { line, head } = route(edge), kind = edge.faulty ? "faulty" : classOf(edge);
        group.append(shape("path", { d: line, class: kind + (edge.deferred ? " deferred" : "") }),
          shape("path", { d: head, class: kind + " head" }));
      }
      for (const { label, slots: [slot] } of edges) {
        if (label && slot) group.appendChild(shape("text", { x: slot.x + slot.width / 2, y: slot.y + 4 })).append(label);
      }
    }

    // What it needs and what needs it, up to so many steps away.
    function related(start, steps) {
      const found = new Set([start]);
      for (const [edges, end] of [["outgoing", "target"], ["incoming", "source"]]) {
        const distances = new Map([[start, 0]]);
        for (const [node, distance] of distances) for (const edge of distance < steps ? node[edges] : []) {
          if (!distances.has(edge[end])) distances.set(edge[end], distance + 1);
          found.add(edge[end]);
        }
      }
      return found;
    }

    function draw() {
      const steps = Number($("#reach").value), part = selected && steps ? related(selected, steps) : null;
      const wanted = part ? ordered.filter(node => part.has(node))
        : !steps || !hasOverview ? ordered : opened ? contentsOf(opened) : orderedModules;
      if (layout?.wanted === wanted) return;
      const start = Math.max(0, Math.min(wanted.indexOf(selected) - LIMIT / 2, wanted.length - LIMIT));
      const hadFocus = sheet.contains(document.activeElement);
      layout = layOut(wanted.slice(start, start + LIMIT), node => node.wanted ??= widthOf(node));
      if (wanted.length <= LIMIT) layout.wanted = wanted;
      const picture = shape("svg", { "aria-hidden": true });
      picture.append(shape("g", { id: "edges" }), shape("g", { id: "lit" }));
      drawEdges(picture.firstChild, layout.edges.filter(edge => edge.faulty || !layout.isCrowd), () => "");
      sheet.replaceChildren(...layout.lanes.map(lane => place(element("div", "lane", element("span", "", lane.title)),
        MARGIN / 2, lane.y, layout.width - MARGIN, lane.height)), picture);
      for (const node of layout.shown) {
        sheet.append(place(node.box ??= box(node), node.x, node.y - HEIGHT / 2, node.width, HEIGHT));
      }
      $("#status").textContent = [
        wanted === orderedModules && "Select a module to open it.",
        wanted !== orderedModules && layout.shown.length < nodes.length && `Showing ${layout.shown.length.toLocaleString("en")} of ${nodes.length.toLocaleString("en")}.`,
        layout.isCrowd && "There are too many arrows to draw them all: select a binding to see its own.",
        !nodes.length && "No bindings were found.",
      ].filter(Boolean).join(" ");
      setTabStop(selected ?? layout.shown[0]);
      if (hadFocus) tabStop.box.focus({ preventScroll: true });
      fit(layout.isCrowd ? 0.85 : 0.65);
      const first = layout.shown.reduce((a, b) => b.y < a.y || b.y === a.y && b.x < a.x ? b : a, tabStop);
      main.scrollTo(first ? first.x * scale - main.clientWidth / 3 : 0, 0);
      if (selected) selected.box.scrollIntoView({ block: "center", inline: "center" });
    }

    // Dims all but the matches of a search, or else the selection and its neighbours.
    function highlight(matches) {
      const lit = matches ? new Set(matches.flatMap(node => [node, node.module])) : selected && related(selected, 1);
      sheet.classList.toggle("narrowed", Boolean(matches || selected && layout.wanted === ordered));
      for (const node of layout.shown) {
        node.box.classList.toggle("lit", Boolean(lit?.has(node)));
        node.box.ariaCurrent = node === selected ? "true" : null;
      }
      light(matches ? null : selected);
    }
    function light(node) {
      const own = layout.edges.filter(edge => edge.source === node || edge.target === node);
      drawEdges($("#lit"), own, edge => edge.source === node ? "needs" : "users");
    }

    function walk(node, event) {
      const side = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const [along, way] = { ArrowLeft: [node.incoming.map(edge => edge.source), -1],
        ArrowRight: [node.outgoing.map(edge => edge.target), 1] }[event.key] ?? [];
      if (!side && !way || event.altKey || event.metaKey) return;
      event.preventDefault();
      let choices = (along ?? []).filter(other => other !== node && layout.members.has(other));
      if (!choices.length) choices = layout.shown.filter(other =>
        side ? other.x === node.x && (other.y - node.y) * side > 0 : (other.x - node.x) * way > 0);
      const distance = other => Math.abs(other.x - node.x) * 1000 + Math.abs(other.y - node.y);
      choices.sort((a, b) => distance(a) - distance(b))[0]?.box.focus();
    }

    // The point at `x` and `y` in the window onto the graph stays where it is.
    function zoom(to, x = main.clientWidth / 2, y = main.clientHeight / 2) {
      const [left, top] = [(main.scrollLeft + x) / scale, (main.scrollTop + y) / scale];
      scale = Math.max(0.02, Math.min(2, to));
      sheet.style.cssText = `width:${layout.width}px;height:${layout.height}px;transform:scale(${scale})`;
      sheet.classList.toggle("far", scale < 0.3);
      for (const title of sheet.querySelectorAll(".lane span")) title.style.fontSize = `${12 / Math.min(1, scale)}px`;
      $("#extent").style.cssText = `width:${layout.width * scale}px;height:${layout.height * scale}px`;
      main.scrollTo(left * scale - x, top * scale - y);
    }
    function fit(least = 0) {
      const fitting = Math.min((main.offsetWidth - 2) / layout.width, (main.offsetHeight - 2) / layout.height);
      zoom(Math.max(least, Math.min(1.1, fitting)));
    }
    $("#in").onclick = () => zoom(scale * 1.25);
    $("#out").onclick = () => zoom(scale / 1.25);
    $("#fit").onclick = () => fit();
    main.addEventListener("wheel", event => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const factor = Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100);
      zoom(scale * factor, event.clientX - main.offsetLeft, event.clientY - main.offsetTop);
    }, { passive: false });
    let dragged = 0;
    main.onpointerdown = () => { dragged = 0; };
    main.onpointermove = event => {
      if (event.buttons !== 1 || event.pointerType !== "mouse") return;
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      main.scrollBy(-event.movementX, -event.movementY);
    };
    main.addEventListener("click", event => {
      if (dragged > 4 && event.detail) event.stopPropagation();
      else if (!event.target.closest(".node")) select(opened);
    }, true);
    """#
}
