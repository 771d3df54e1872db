import DIGenCore

/// One HTML file that needs nothing else. Users' text is only in its data, which the script shows as text.
enum Page {
  static func text(of data: JSON) -> String {
    """
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
    <title>Dependency graph</title>
    <style>
    \(style)
    </style>
    <header>
      <h1></h1><p id="counts"></p>
      <button id="modules" hidden>Modules</button>
      <label>Show <select id="reach">
        <option value="0">everything</option><option value="1">neighbours</option>
        <option value="2">two steps</option><option value="Infinity">all related</option>
      </select></label>
      <button id="out" aria-label="Zoom out">−</button><button id="fit">Fit</button>
      <button id="in" aria-label="Zoom in">+</button><button id="theme">Light/dark</button>
    </header>
    <aside>
      <input id="search" type="search" placeholder="Search names, types and files" aria-label="Search"
        autocomplete="off" spellcheck="false">
      <div id="panel"></div>
    </aside>
    <main aria-label="Graph"><div id="extent"><div id="sheet"></div></div></main>
    <p id="status" role="status"></p>
    <noscript>This page draws the graph with JavaScript.</noscript>
    <template id="legend">
      <h3>Legend</h3>
      <dl>
        <dt><i class="shared"></i><dd>Shared: one for each container
        <dt><i class="transient"></i><dd>Transient: new each time
        <dt><i class="input"></i><dd>The container's input
        <dt><i class="hole faulty"></i><dd>Missing or ambiguous
        <dt><hr><dd>Needs, from left to right
        <dt><hr class="deferred"><dd>Needs later, through a closure
        <dt><hr class="faulty"><dd>Cycle
      </dl>
      <h3>Keys</h3>
      <dl>
        <dt><kbd>/</kbd><dd>Search
        <dt><kbd>←</kbd> <kbd>→</kbd><dd>To what needs it, or what it needs
        <dt><kbd>↑</kbd> <kbd>↓</kbd><dd>Along a layer or a list
        <dt><kbd>Enter</kbd><dd>Select
        <dt><kbd>Esc</kbd><dd>Clear the search, then the selection, then close the module
        <dt><kbd>+</kbd> <kbd>−</kbd> <kbd>0</kbd><dd>Zoom in, out, or to fit
      </dl>
    </template>
    <script id="data" type="application/json">\(embedded(data))</script>
    <script>
    "use strict";
    \(layoutScript)
    \(modulesScript)
    \(canvasScript)
    \(panelScript)
    </script>
    </html>

    """
  }

  /// Without indentation, and without any `<` that could end the element.
  private static func embedded(_ data: JSON) -> String {
    var bytes: [UInt8] = []
    var isInMargin = false
    for byte in data.text.utf8 {
      isInMargin = byte == .lineFeed || (isInMargin && byte == .space)
      if byte == 0x3C { bytes += "\\u003c".utf8 } else if !isInMargin { bytes.append(byte) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
