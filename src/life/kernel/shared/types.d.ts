// The files of this folder are compiled twice: into the Wasm kernel by AssemblyScript, and as they stand for the
// TypeScript one. So they use only integers and these two types, which ../assembly/portable.ts defines for Wasm.

type i32 = number;
/** All of a kernel's memory. */
type Words = Int32Array;
