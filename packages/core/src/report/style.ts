/** Embedded words differ by a tint and an underline, and names by a dotted line, so no meaning rests on hue alone. */
export const STYLE = `
body { margin: 0 auto; max-width: 72rem; padding: 1rem 1.5rem 3rem; font: 15px/1.5 system-ui, sans-serif; color: #1b1f24; background: #fff; }
h1 { font-size: 1.45rem; margin: .5rem 0 0; }
h2 { font-size: 1.1rem; margin: 1.2rem 0 .3rem; }
.note, .label, .switches, .legend { color: #545d68; font-size: .85rem; }
.note { margin: .2rem 0; }
.scroller { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; margin: .8rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #dde1e6; }
thead th { font-size: .85rem; }
tbody th { text-align: left; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); gap: 1rem 1.5rem; }
figure { margin: 0; }
figcaption { font-weight: 600; font-size: .9rem; }
figure text { font-size: 11px; fill: #545d68; }
.grid { stroke: #dde1e6; }
.legend, .switches { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin: 0; padding: 0; list-style: none; }
.legend { justify-content: center; }
#filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem; margin: .5rem 0; }
input, select, button { font: inherit; padding: .2rem .4rem; }
#search { flex: 1 1 12rem; }
[type=number] { width: 3.2rem; }
#more { margin-top: .8rem; }
details { border-top: 1px solid #dde1e6; }
summary { display: flex; align-items: baseline; gap: .6rem; padding: .3rem 0; cursor: pointer; }
summary::before { content: "▸"; color: #545d68; }
[open] summary::before { content: "▾"; }
summary:hover, [open] { background: #f6f8fa; }
.label { flex: 0 0 min(11rem, 25%); }
.text { flex: 1; min-width: 0; overflow-wrap: anywhere; padding: 0 .4rem; }
.embedded { background: #d6eaf8; color: #003f66; border-bottom: 2px solid #0072b2; }
.matrix { background: #fdeccb; color: inherit; border-bottom: 2px solid #b87a00; }
.other { color: #545d68; border-bottom: 1px dotted; }
.opened { padding: .2rem 1rem .7rem; }
.sources { position: relative; padding: .3rem 0; }
.sources p { position: relative; margin: 0; overflow-wrap: anywhere; }
.sources .upper { margin-bottom: 2.6rem; }
.sources svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: none; stroke: #8b95a1; stroke-width: 1.3; }
`;
