import DIGenCore

extension Page {
  /// The view of a large graph in which each module is one box.
  static let modulesScript = #"""
    const modules = data.modules.nodes;
    const hasOverview = data.modules.first || modules.length > 1 && nodes.length > FEW;
    let opened = null;
    data.groups.push({ title: "Modules. An arrow counts how often one's bindings need the other's." });
    for (const module of modules) {
      module.members = module.members.map(index => Object.assign(nodes[index], { module }));
      Object.assign(module, { id: "module=" + encodeURIComponent(module.title), shape: "module shared",
        lane: data.groups.length - 1, outgoing: [], incoming: [] });
    }
    const crossings = data.modules.edges.map(([source, target, deferred, faulty], index) =>
      ({ source: modules[source], target: modules[target], deferred, faulty, count: Number(data.modules.counts[index]) }));

    // An app and its features often need each other, so the order is the one in which most arrows point right.
    const oppositeOf = edge => crossings.find(other => other.source === edge.target && other.target === edge.source);
    const orderedModules = [], stronger = crossings.filter(edge => edge.count > (oppositeOf(edge)?.count ?? 0));
    for (let rest = modules.slice(), open = stronger; rest.length;) {
      const weights = new Map(rest.map(module => [module, { given: 0, taken: 0 }]));
      for (const { source, target, count } of open) {
        weights.get(source).taken += count;
        weights.get(target).given += count;
      }
      const share = module => (({ given, taken }) => given / (given + taken || 1))(weights.get(module));
      const next = rest.reduce((best, module) => share(module) < share(best) ? module : best);
      next.rank = orderedModules.push(next) - 1;
      rest = rest.filter(module => module !== next);
      open = open.filter(edge => edge.source !== next && edge.target !== next);
    }
    // Two modules that need each other share one line, with a head at each end.
    for (const edge of crossings) {
      const opposite = oppositeOf(edge);
      if (opposite && edge.source.rank > edge.target.rank) continue;
      const line = { ...edge, isMutual: Boolean(opposite), faulty: edge.faulty || opposite?.faulty,
        label: opposite ? `◂${opposite.count} | ${edge.count}▸` : String(edge.count) };
      edge.source.outgoing.push(line);
      edge.target.incoming.push(line);
    }

    // A module's bindings, and those that they need of other modules.
    function contentsOf(module) {
      const needed = new Set(module.members.flatMap(node => node.outgoing.map(edge => edge.target)));
      return module.contents ??= ordered.filter(node => node.module === module || needed.has(node));
    }

    function moduleDetails(module) {
      const rows = (title, edges, end) => !edges.length ? [] : section(title, edges,
        edge => row(edge[end].title, [count(edge.count, "time")], edge[end], edge.faulty));
      return [
        element("h2", "", module.title), ...rows("Needs", crossings.filter(edge => edge.source === module), "target"),
        ...rows("Needed by", crossings.filter(edge => edge.target === module), "source"),
        ...section(module.detail, module.members.filter(node => node.needs), node => row(node.title, [], node, node.faulty)),
      ];
    }
    """#
}
