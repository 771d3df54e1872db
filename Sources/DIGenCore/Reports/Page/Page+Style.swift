import DIGenCore

extension Page {
  static let style = #"""
    :root {
      color-scheme: light;
      --back: #f6f7f9; --paper: #fff; --text: #1c2128; --soft: #57606a; --rule: #d8dde3; --edge: #8d97a3;
      --accent: #0a5fd1; --user: #8a3fd1; --fault: #c9202c; --effect: #8a5200;
      --shared: #4b83d6; --transient: #2c9a5b; --input: #c99617;
    }
    :root.dark {
      color-scheme: dark;
      --back: #0f1319; --paper: #181e27; --text: #e6ebf1; --soft: #9ea9b6; --rule: #303946; --edge: #66727f;
      --accent: #6cb0ff; --user: #cb9cff; --fault: #ff7b78; --effect: #f0bd62;
      --shared: #5590e6; --transient: #41b374; --input: #cfa233;
    }
    * { box-sizing: border-box; }
    body {
      margin: 0; height: 100vh; display: grid; background: var(--back); color: var(--text);
      grid-template: "header header" auto "aside main" minmax(0, 1fr) "aside status" auto / 350px minmax(0, 1fr);
      font: 14px/1.4 system-ui, sans-serif;
    }
    @media (max-width: 760px) { body { grid-template: "header" "main" 1fr "status" "aside" 45vh / minmax(0, 1fr); } }
    button, input, select { font: inherit; color: inherit; }
    code, pre, kbd { font: 12px/1.5 ui-monospace, monospace; }
    :focus-visible { outline: 2px solid var(--text); outline-offset: 2px; }
    header {
      grid-area: header; display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 8px 16px;
      background: var(--paper); border-bottom: 1px solid var(--rule);
    }
    h1 { margin: 0 8px 0 0; font-size: 16px; }
    #counts { margin: 0 auto 0 0; color: var(--soft); }
    header button, select, input {
      padding: 4px 10px; border: 1px solid var(--rule); border-radius: 6px; background: var(--back);
    }
    #status { grid-area: status; margin: 0; padding: 6px 16px; color: var(--soft); border-top: 1px solid var(--rule); }
    #status:empty { display: none; }

    aside { grid-area: aside; display: flex; flex-direction: column; background: var(--paper); }
    aside { border-right: 1px solid var(--rule); }
    #search { margin: 12px 16px; padding: 7px 10px; }
    #panel { overflow: auto; padding: 0 16px 16px; overflow-wrap: anywhere; }
    h2 { margin: 4px 0; font-size: 17px; }
    h3 { margin: 16px 0 4px; font-size: 11px; letter-spacing: .06em; text-transform: uppercase; color: var(--soft); }
    #panel p { margin: 4px 0; color: var(--soft); }
    #panel code { display: block; }
    pre { margin: 4px 0; padding: 8px; border-radius: 6px; background: var(--back); white-space: pre-wrap; }
    pre span { display: block; padding-left: 5ch; }
    pre span::before { content: attr(data-line); float: left; margin-left: -5ch; color: var(--soft); }
    .row {
      display: block; width: calc(100% + 16px); margin: 0 -8px; padding: 5px 8px; border: 0; border-radius: 6px;
      background: none; text-align: left; outline-offset: -2px;
    }
    .row b, .row small { display: block; }
    .row b { font-weight: 500; }
    .row small { color: var(--soft); font-size: 12px; }
    button.row { cursor: pointer; }
    button.row b { color: var(--accent); }
    button.row:hover { background: var(--back); }
    .row.faulty b { color: var(--fault); }
    dl { display: grid; grid-template-columns: 76px 1fr; gap: 6px 0; align-items: center; margin: 8px 0; }
    dd { margin: 0; }
    dt i { display: block; width: 48px; height: 18px; }
    hr { width: 48px; margin: 0; border: 0; border-top: 2px solid var(--edge); }
    hr.deferred { border-top-style: dashed; }
    hr.faulty { border-color: var(--fault); }
    kbd { padding: 0 5px; border: 1px solid var(--rule); border-radius: 4px; background: var(--back); }

    main { grid-area: main; display: flex; overflow: auto; cursor: grab; user-select: none; }
    #extent { flex: none; margin: auto; overflow: clip; }
    #sheet { position: relative; transform-origin: 0 0; }
    #sheet > * { position: absolute; }
    .lane { border: 1px solid var(--rule); border-radius: 12px; background: var(--paper); padding: 6px 14px; }
    .lane span { position: sticky; left: 14px; color: var(--soft); font-size: 12px; font-weight: 600; }
    .lane span { white-space: nowrap; line-height: 1; }
    .far .lane span { z-index: 1; padding: 0 .4em; background: var(--paper); color: var(--text); }
    svg { overflow: visible; pointer-events: none; }
    path { fill: none; stroke: currentColor; stroke-width: 1.3; color: var(--edge); }
    text { font-size: 12px; font-weight: 600; text-anchor: middle; fill: var(--text); }
    text { stroke: var(--paper); stroke-width: 6; paint-order: stroke; }
    path.head { fill: currentColor; }
    path.deferred { stroke-dasharray: 5 4; }
    path.needs { color: var(--accent); stroke-width: 2; }
    path.users { color: var(--user); stroke-width: 2; }
    path.faulty { color: var(--fault); stroke-width: 2; }
    .shared { --hue: var(--shared); }
    .transient { --hue: var(--transient); }
    .input { --hue: var(--input); }
    .faulty { --hue: var(--fault); }
    .node, dt i {
      border: 1px solid var(--hue); border-radius: 5px; background: var(--paper);
      background: color-mix(in srgb, var(--hue) 11%, var(--paper));
    }
    .node { padding: 0 10px; text-align: left; cursor: pointer; contain: strict; scroll-margin: 48px; }
    .node > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .node b { font-size: 13px; line-height: 18px; font-weight: 600; }
    .node small { font-size: 11px; line-height: 15px; color: var(--soft); }
    .node .traits { display: flex; flex-wrap: wrap; gap: 0 7px; max-height: 30px; }
    .far .node { background: var(--hue); }
    .far .node > * { display: none; }
    .node em { font-style: normal; font-weight: 600; color: var(--effect); }
    .node.transient { border-radius: 20px; padding: 0 14px; }
    dt .transient { border-radius: 9px; }
    .node.input, dt .input { border-left-width: 5px; }
    .node.hole, dt .hole { border-style: dashed; color: var(--fault); }
    .node.module { border-width: 2px; }
    .node.focused { border-width: 3px; }
    .node[aria-current] { box-shadow: 0 0 0 3px var(--accent); outline-offset: 4px; }
    .narrowed .node:not(.lit, :focus, :hover) > *, .narrowed #edges { opacity: .4; }
    .narrowed .node:not(.lit, :focus, :hover) { border-color: var(--rule); background: var(--paper); }
    """#
}
