//! Four words that are worked on as one.
//!
//! The compiler does not turn the plain form into vector instructions, and all the techniques rest on it, so x86-64
//! gets them by name. Both forms give the same bits.

#[cfg(not(target_arch = "x86_64"))]
pub(super) use plain::Lanes;
#[cfg(target_arch = "x86_64")]
pub(super) use sse2::Lanes;

#[cfg(any(test, not(target_arch = "x86_64")))]
mod plain {
    #[derive(Debug, Clone, Copy)]
    pub struct Lanes([u32; 4]);

    impl Lanes {
        pub const fn new(words: [u32; 4]) -> Self {
            Self(words)
        }

        pub const fn words(self) -> [u32; 4] {
            self.0
        }

        pub fn and(self, other: Self) -> Self {
            self.zip(other, |a, b| a & b)
        }

        pub fn or(self, other: Self) -> Self {
            self.zip(other, |a, b| a | b)
        }

        pub fn and_not(self, other: Self) -> Self {
            self.zip(other, |a, b| a & !b)
        }

        pub fn up<const BITS: i32>(self) -> Self {
            self.zip(self, |word, _| word << BITS)
        }

        pub fn down<const BITS: i32>(self) -> Self {
            self.zip(self, |word, _| word >> BITS)
        }

        pub fn rotate_first_three(self) -> Self {
            Self([self.0[2], self.0[0], self.0[1], self.0[3]])
        }

        pub fn equals(self, other: Self) -> bool {
            self.0 == other.0
        }

        #[inline(always)]
        fn zip(self, Self(b): Self, join: impl Fn(u32, u32) -> u32) -> Self {
            let a = self.0;
            Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
        }
    }
}

// SAFETY, for every block: each x86-64 processor has SSE2, none of these instructions touches memory, and any 128 bits
// are both a valid vector and four valid words.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    #[derive(Debug, Clone, Copy)]
    pub struct Lanes(__m128i);

    impl Lanes {
        #[inline(always)]
        pub const fn new(words: [u32; 4]) -> Self {
            Self(unsafe { transmute::<[u32; 4], __m128i>(words) })
        }

        #[inline(always)]
        pub const fn words(self) -> [u32; 4] {
            unsafe { transmute::<__m128i, [u32; 4]>(self.0) }
        }

        #[inline(always)]
        pub fn and(self, other: Self) -> Self {
            Self(unsafe { _mm_and_si128(self.0, other.0) })
        }

        #[inline(always)]
        pub fn or(self, other: Self) -> Self {
            Self(unsafe { _mm_or_si128(self.0, other.0) })
        }

        #[inline(always)]
        pub fn and_not(self, other: Self) -> Self {
            Self(unsafe { _mm_andnot_si128(other.0, self.0) })
        }

        #[inline(always)]
        pub fn up<const BITS: i32>(self) -> Self {
            Self(unsafe { _mm_slli_epi32::<BITS>(self.0) })
        }

        #[inline(always)]
        pub fn down<const BITS: i32>(self) -> Self {
            Self(unsafe { _mm_srli_epi32::<BITS>(self.0) })
        }

        #[inline(always)]
        pub fn rotate_first_three(self) -> Self {
            Self(unsafe { _mm_shuffle_epi32::<0b11_01_00_10>(self.0) })
        }

        #[inline(always)]
        pub fn equals(self, other: Self) -> bool {
            unsafe { _mm_movemask_epi8(_mm_cmpeq_epi32(self.0, other.0)) == 0xffff }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::base::Seed;

    #[test]
    fn both_forms_give_the_same_bits() {
        macro_rules! results {
            ($lanes:ty, $a:expr, $b:expr) => {{
                let (a, b) = (<$lanes>::new($a), <$lanes>::new($b));
                let all = [a.and(b), a.or(b), a.and_not(b), a.up::<9>(), a.down::<6>(), a.rotate_first_three()];
                (all.map(<$lanes>::words), a.equals(b), a.equals(a))
            }};
        }
        let mut rng = Seed::new("lanes").stream(0);
        for _ in 0..100 {
            let [a, b] = [(); 2].map(|()| [(); 4].map(|()| rng.below(u32::MAX as usize) as u32));
            assert_eq!(results!(super::Lanes, a, b), results!(super::plain::Lanes, a, b));
        }
    }
}
