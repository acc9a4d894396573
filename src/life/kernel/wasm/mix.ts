export const MIX_A: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;
export const MIX_B: u64 = ((0xc2b2ae3d as u64) << 32) | 0x27d4eb4f;

/** The last step of a hash, after which each of its bits depends on all of the sum's. */
export function mix(sum: u64): i32 {
  return (((sum ^ (sum >> 32)) * MIX_A) >> 32) as i32;
}
