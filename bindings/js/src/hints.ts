// Where in the cache an object was last seen. No copy, comparison or freeze can see a hint, and a wrong one does no harm.

// A constructor that returns an object lets a subclass put its private field on that. A WeakMap would do the same, but
// it is several times slower to add to.
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class Given {
  constructor(object: object) {
    return object;
  }
}

/** The hints of objects that were frozen before they got the field. */
const closed = new WeakMap<object, number>();

export class Hint extends Given {
  #place = 0;

  static of(object: object): number {
    return #place in object ? object.#place : (closed.get(object) ?? 0);
  }

  static set(object: object, place: number): void {
    if (#place in object) object.#place = place;
    else if (Object.isExtensible(object)) new Hint(object).#place = place;
    else closed.set(object, place);
  }
}
