// In the Club's own script, this stands for page/shared.ts.
module.exports = globalThis.elocuente;
