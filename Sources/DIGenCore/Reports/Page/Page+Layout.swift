import DIGenCore

extension Page {
  /// Places nodes in columns by layer, and in lanes by container and module.
  static let layoutScript = #"""
    const data = JSON.parse(document.getElementById("data").textContent);
    const nodes = data.nodes;
    for (const node of nodes) Object.assign(node, { outgoing: [], incoming: [], users: [] });
    for (const node of nodes) for (const need of node.needs ?? []) nodes[need.target]?.users.push([node, need]);
    data.groups.forEach((group, lane) => group.nodes.forEach(index => nodes[index].lane = lane));
    const ordered = data.order.map((index, rank) => Object.assign(nodes[index], { rank }));
    for (const [source, target, deferred, cycle] of data.edges) {
      const edge = { source: nodes[source], target: nodes[target], deferred, faulty: cycle || !nodes[target].needs };
      edge.source.outgoing.push(edge);
      edge.target.incoming.push(edge);
    }
    const HEIGHT = 72, GAP = 14, GUTTER = 44, MARGIN = 20, CROWD = 200, ROWS = 10, FEW = 40;
    const largest = (items, value) => items.reduce((most, item) => Math.max(most, value(item)), 0);

    // Each node stands left of all that it needs, and as near to them as it can.
    function assignLayers(shown, isForward) {
      for (const node of shown) node.layer = largest(node.incoming.filter(isForward), edge => edge.source.layer + 1);
      for (const node of shown.slice().reverse()) {
        const needs = node.outgoing.filter(isForward);
        if (needs.length <= node.incoming.filter(isForward).length) continue;
        node.layer = needs.reduce((least, edge) => Math.min(least, edge.target.layer - 1), Infinity);
      }
      const used = [...new Set(shown.map(node => node.layer))].sort((a, b) => a - b);
      const numbers = new Map(used.map((layer, number) => [layer, number]));
      for (const node of shown) node.layer = numbers.get(node.layer);
      return used.length;
    }

    // A long edge gets a thin slot in each layer that it crosses, shared with the others to its target.
    // One with a count has its own, where the count is written.
    function addSlots(edges, items) {
      const slots = new Map();
      for (const edge of edges) {
        const { source, target } = edge, isBack = target.layer <= source.layer;
        const [first, last] = isBack ? [target.layer, source.layer] : [source.layer + 1, target.layer - 1];
        for (let layer = first; layer <= last; layer++) {
          const key = [target.rank, layer, edge.deferred, edge.faulty, edge.count && source.rank].join();
          if (!slots.has(key)) slots.set(key, { layer, lane: target.lane, height: 0, links: [] });
          edge.slots.push(slots.get(key));
        }
        if (isBack) edge.slots.reverse();
        [source, ...edge.slots, target].reduce((from, to) => (from.links.push(to), to.links.push(from), to));
      }
      for (const slot of slots.values()) items.push(slot);
    }

    // Moves a column's items as near to their neighbours as they can get without overlapping.
    function settle(cell, lane, isHeeded) {
      for (const item of cell) {
        const links = item.links.filter(isHeeded);
        item.wish = links.length ? links.reduce((sum, other) => sum + other.y, 0) / links.length : item.y;
      }
      cell.sort((a, b) => a.wish - b.wish);
      const runs = [];
      for (const item of cell) {
        let run = { items: [item], size: item.height + GAP, top: item.wish - (item.height + GAP) / 2 };
        for (;;) {
          run.top = Math.max(lane.top, Math.min(run.top, lane.top + lane.size - run.size));
          const above = runs[runs.length - 1];
          if (!above || above.top + above.size <= run.top) break;
          const share = run.items.length / (above.items.length + run.items.length);
          const top = above.top + (run.top - above.size - above.top) * share;
          run = { items: runs.pop().items.concat(run.items), size: above.size + run.size, top };
        }
        runs.push(run);
      }
      for (let { items, top } of runs) for (const item of items) {
        item.y = top + (item.height + GAP) / 2;
        top += item.height + GAP;
      }
    }

    // `shown` is in the order of rank. In a crowd, edges get no room, each lane has its own layers, and a tall
    // layer is folded.
    function layOut(shown, widthOf) {
      const members = new Set(shown), isShown = edge => members.has(edge.source) && members.has(edge.target);
      const edges = shown.flatMap(node => node.outgoing.filter(isShown)), items = shown.slice();
      const isCrowd = shown.length > CROWD || edges.length > 3 * CROWD;
      let layers = assignLayers(shown, edge => isShown(edge) && edge.source.rank < edge.target.rank
        && (!isCrowd || edge.source.lane === edge.target.lane));
      if (!isCrowd && edges.some(edge => edge.count)) {
        for (const node of shown) node.layer *= 2;
        layers = 2 * layers - 1;
      }
      for (const node of shown) Object.assign(node, { height: HEIGHT, links: [] });
      for (const edge of edges) edge.slots = [];
      if (!isCrowd) addSlots(edges, items);

      const columns = Array.from({ length: layers }, () => new Map());
      for (const item of items) {
        const column = columns[item.layer];
        if (!column.has(item.lane)) column.set(item.lane, []);
        column.get(item.lane).push(item);
      }
      const rows = isCrowd ? Math.max(ROWS, Math.ceil(shown.length / 50 / data.groups.length)) : Infinity;
      const lanes = [];
      let x = 2 * MARGIN + 8, y = MARGIN;
      for (const column of columns) {
        const cells = [...column.values()], width = largest(cells.flat().filter(item => item.height), widthOf) || 56;
        for (const [number, cell] of column) {
          const lane = lanes[number] ??= { title: data.groups[number].title, size: 0 };
          lane.size = Math.max(lane.size, cell.slice(0, rows).reduce((sum, item) => sum + item.height + GAP, 0));
          cell.forEach((item, row) => Object.assign(item, { width, x: x + Math.floor(row / rows) * (width + GAP) }));
        }
        x += largest(cells, cell => Math.ceil(cell.length / rows) || 1) * (width + GAP) - GAP + GUTTER;
      }
      lanes.forEach(lane => {
        Object.assign(lane, { y, top: y + 30, height: lane.size + 42 });
        y += lane.height + GAP;
      });
      for (const column of columns) for (const [number, cell] of column) {
        cell.forEach((item, row) => item.y = lanes[number].top + (row % rows + 0.5) * (HEIGHT + GAP));
      }
      for (let sweep = 0; sweep < 12 && !isCrowd; sweep++) {
        const side = sweep % 2 ? 1 : -1;
        for (let step = 0; step < layers; step++) {
          const layer = side < 0 ? step : layers - 1 - step;
          const isHeeded = other => sweep > 7 || other.layer === layer + side;
          for (const [number, cell] of columns[layer]) settle(cell, lanes[number], isHeeded);
        }
      }
      const [width, height] = [x - GUTTER + 2 * MARGIN + 8, y - GAP + MARGIN];
      return { shown, members, edges, lanes: lanes.filter(Boolean), isCrowd, width, height };
    }

    // An edge leaves its source on the right, and enters its target on the left.
    function route({ source, target, slots, isMutual }) {
      const isBack = target.layer <= source.layer;
      let x = source.x + source.width, y = source.y, path = `M${x} ${y}`;
      const curve = (toX, toY, leaves, arrives) => {
        const pull = leaves === arrives ? Math.max(Math.abs(toX - x) / 2, GUTTER / 2) : GUTTER / 2;
        path += `C${x + leaves * pull} ${y} ${toX - arrives * pull} ${toY} ${x = toX} ${y = toY}`;
      };
      const way = isBack && slots.length ? -1 : 1;
      slots.forEach((slot, index) => {
        curve(isBack ? slot.x + slot.width : slot.x, slot.y, index ? way : 1, way);
        path += `H${x += way * slot.width}`;
      });
      curve(target.x - 7, target.y, way, 1);
      return { line: path, head: `M${x} ${y - 3}l6 3l-6 3z` + (isMutual ? `M${source.x + source.width + 7} ${source.y - 3}l-6 3l6 3z` : "") };
    }
    """#
}
