// Vitest reaches every import through a getter, which costs the rules' inner loops more than their own work.
// These modules never assign to an export, so each getter can give way to its value.
for (const module of Object.values(import.meta.glob('../../src/{rules,solver}/*.ts', { eager: true }))) {
  for (const [name, value] of Object.entries(module)) Object.defineProperty(module, name, { value, writable: true });
}
