/** A string among `children` becomes a text node. The page makes every element through this. */
export function element(
  name: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function find<Found extends HTMLElement>(parent: ParentNode, selector: string): Found {
  const found = parent.querySelector<Found>(selector);
  if (found === null) throw new Error(`The page has no ${selector}`);
  return found;
}

export function byId<Found extends HTMLElement>(id: string): Found {
  return find(document, `#${id}`);
}

export function button(className: string, label: string, onClick: () => void): HTMLElement {
  const made = element('button', className, label);
  made.onclick = onClick;
  return made;
}

/** Puts a copy of one of the page's templates at the end of `parent`. */
export function appendTemplate(parent: HTMLElement, id: string): void {
  parent.append(byId<HTMLTemplateElement>(id).content.cloneNode(true));
}

/** Writes into the element that describes `field`. An empty `problem` takes the last one away. */
export function showProblem(field: HTMLElement, problem: string): void {
  field.ariaInvalid = String(problem !== '');
  byId(`${field.id}-problem`).textContent = problem;
}
