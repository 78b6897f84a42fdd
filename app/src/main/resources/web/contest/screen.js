// The class contest.

export const view = [];

export function arrive() {}
