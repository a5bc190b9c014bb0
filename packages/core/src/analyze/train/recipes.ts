/** How one classifier is trained. A model stores its templates, so changing them leaves older models usable. */
export interface Recipe {
  readonly epochs: number;
  /** By how much the right class must win before it is left alone. */
  readonly margin: number;
  /** The share of features hidden at each step, so that the model does not lean on a few. */
  readonly dropout: number;
  /** How many features the stored model keeps. */
  readonly size: number;
  readonly templates: readonly string[];
}

const templates = (list: string) => list.trim().split(/\s*[,\n]\s*/);

export const TAGGER: Recipe = {
  epochs: 8,
  margin: 40,
  dropout: 0.25,
  size: 60_000,
  templates: templates(`
    bias, w.word, w.case, w.prefix1, w.prefix3, w.prefix5, w.tail, w.base, w.suffix1, w.suffix2, w.suffix3, w.suffix4
    w.class w.case, w.hint w.case, w.likeness w.suffix2, p1.word, n1.word, p2.word, n2.word, p1.suffix2, n1.suffix2
    n1.class, n1.hint, p1.word w.word, w.word n1.word, p1.class w.word, w.word n1.class, p1.word w.suffix2
    w.suffix2 n1.word, w.class n1.class, p1.class w.class, n1.class n2.class, p1.case w.shape n1.shape
    w.prefix3 w.suffix2, w.likeness w.suffix4, w.hint w.suffix3
  `),
};

export const NAME_FINDER: Recipe = {
  epochs: 8,
  margin: 30,
  dropout: 0.25,
  size: 32_000,
  templates: templates(`
    bias, w.base, w.case w.tag, w.prefix1, w.prefix3, w.suffix1, w.suffix4, w.class w.case, w.hint w.shape, p2.word
    n2.word, p1.word w.shape, w.shape n1.word, n1.prefix5 w.tag, p1.tag w.tag n1.tag, p1.case w.shape n1.shape
    p2.tag p1.word w.tag, w.tag n1.word n2.tag, p1.hint w.tag, n1.hint w.tag
  `),
};

export const PARSER: Recipe = {
  epochs: 15,
  margin: 45,
  dropout: 0.12,
  size: 130_000,
  templates: templates(`
    s0.word s0.tag, s0.word b0.word, s1.word s0.word, s0.word s0.tag b0.tag, s0.tag b0.word b0.tag
    s1.word s1.tag s0.tag, s1.tag s0.word s0.tag, s1.tag s0.tag b0.tag, s1.tag s0.tag b0.word, s2.tag s1.tag s0.tag
    s0.tag b0.tag b1.tag, s0.tag b0.word b1.tag, s0.tag b0.tag b1.word, s1.tag s0.tag b0.tag b1.tag
    s2.tag s1.tag s0.tag b0.tag, s0.tag b0.tag b1.tag b2.tag, b0.tag b1.tag b2.tag b3.tag, s0.tag b0.tag s0.distance
    s1.tag s0.tag s1.distance, s0.tag s0r.tag b0.tag, s0.tag b0.tag b0l.word, s1.tag s0.tag s0l.word
    s1.tag s0.tag s0r.tag, s1.tag s1r.tag s0.tag, s1.tag s1l.tag s0.tag s0l.tag, s0.tag s0l.word b0.tag
    s0.tag s0l.tag s0ll.tag, s0.tag s0.lefts s1.tag, s0.tag s0.lefts b0.tag, s0.tag b0.tag b0.lefts
    s1.tag s1.lefts s0.tag, s1.tag s1.rights s0.tag, s0.tag s0.rights b0.tag, s1.word s0.marker s0.tag
    s1.tag s0.marker s0.word, s1.marker s1.tag s0.marker s0.tag, s0.word b0.marker b0.tag, s0.marker s0.tag b0.word
    s0.marker s0.tag b0.marker b0.tag, s2.tag s1.tag s0.marker s0.tag, s0.suffix2 s0.tag b0.suffix2 b0.tag
    s1.suffix2 s1.tag s0.suffix2 s0.tag, s0.suffix3 b0.tag, s0.tag b0.tag b0.ahead, s1.tag s0.tag b0.word b0.ahead
    s0p.tag s0.tag s0n.tag b0.tag, s0.tag b0p.tag b0.tag b1.tag, s1.tag s1n.tag s0p.tag s0.tag
    s1.shape s0.shape b0.shape s0.tag, s0.tag b0.class b1.class
    s0.word b0.tag b1.tag, s1.tag s0.word b0.tag, s0.tag b0.tag b0l.tag, s0.tag s0l.tag b0.tag, s0.class b0.class
    s1.word s1.tag, b1.word b1.tag, b0.word b0.tag, s0.word s0.rights, s1.tag s1r.tag s1rr.tag s0.tag
  `),
};

export const LABELER: Recipe = {
  epochs: 4,
  margin: 6,
  dropout: 0.1,
  size: 16_000,
  templates: templates(`
    d.tag h.tag d.distance, d.word h.tag d.ahead, h.word d.tag d.ahead, d.suffix2 d.tag h.tag d.ahead
    d.marker d.tag h.tag, d.lefts d.tag d.ahead, dl.word d.tag h.tag, d.tag h.tag h.lefts d.ahead
    d.tag sibling.tag h.tag d.ahead, dp.tag d.tag dn.tag d.ahead, d.tag h.suffix2 g.tag d.ahead, d.tag dr.word h.tag
  `),
};

export const LEMMATIZER: Recipe = { epochs: 6, margin: 12, dropout: 0, size: 60_000, templates: [] };
