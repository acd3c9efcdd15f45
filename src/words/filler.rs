//! Filler letters, drawn so that none stands out from the words' own.

use super::letters::{Alphabet, Casing, Letter, Script};
use crate::base::{Language, Rng};

/// Roughly how often each letter comes in a hundred.
const LATIN: [&str; Language::ALL.len()] = [
    "e12 t9 a8 o8 i7 n7 s6 h5 r6 d4 l4 c3 u3 m3 w2 f2 g2 y2 p2 b2 v1 k1 j0 x0 q0 z0",
    "e13 a12 o9 s8 r7 n7 i6 d5 l5 c4 t5 u4 m3 p3 b1 g1 v1 y1 q1 h1 f1 z0 j0 ñ0 x0",
    "e15 s8 a8 i7 t7 n7 r7 u6 l5 o5 d4 c3 p3 m3 v2 q1 f1 b1 g1 h1 j0 x0 y0 z0",
    "e16 n10 i7 s7 r7 a6 t6 d5 h5 u4 l3 c3 g3 m3 o3 b2 w2 f2 k1 z1 p1 v1 ä0 ö0 ü0 j0",
    "e12 a12 i11 o10 n7 l6 r6 t6 s5 c4 d4 p3 u3 m3 v2 g2 h1 f1 b1 z1 q0",
    "a14 e13 o11 s8 r7 i6 n5 d5 m5 u4 t4 c4 l3 p3 v2 g1 h1 q1 b1 f1 z0 j0 x0",
];
const TURKISH: &str = "a12 e9 i9 n7 r7 l6 ı5 k5 d5 m4 y3 u3 t3 s3 b3 o2 ü2 ş2 z2 g1 ç1 h1 ğ1 v1 c1 ö1 p1 f0 j0";
const GREEK: &str = "α12 ο10 ι9 ε8 τ8 σ7 ν6 η5 υ4 ρ4 π4 κ4 μ3 λ3 ω2 δ2 γ2 χ1 θ1 φ1 β1 ξ0 ζ0 ψ0";
/// Only letters that Russian, Ukrainian, Bulgarian and Serbian share. The list brings the rest.
const CYRILLIC: &str = "о11 е8 а8 и7 н7 т6 с5 р5 в5 л4 к3 м3 д3 п3 у3 г2 з2 б2 ч1 х1 ж1 ш1 ц0 ф0";
const DIGITS: &str = "01 11 21 31 41 51 61 71 81 91";

/// The everyday letters of the scripts that a list uses, each script by its share of the list.
pub(crate) fn everyday(
    list: &[&[Letter]],
    language: Language,
    casing: Casing,
    alphabet: &mut Alphabet,
) -> Vec<(Letter, f64)> {
    let latin = if casing.turkish { TURKISH } else { LATIN[language as usize] };
    let script = |letter: &Letter| alphabet.letters[usize::from(*letter)].chars().next().and_then(Script::of);
    let scripts: Vec<_> = list.iter().copied().flatten().map(script).collect();
    let mut shares = Vec::new();
    for (script, table) in
        [(Script::Latin, latin), (Script::Greek, GREEK), (Script::Cyrillic, CYRILLIC), (Script::Digits, DIGITS)]
    {
        let part = scripts.iter().filter(|own| **own == Some(script)).count() as f64 / scripts.len() as f64;
        if part > 0.0 {
            let entries = table.split(' ').map(|entry| entry.split_at(entry.ceil_char_boundary(1)));
            let entries: Vec<_> =
                entries.map(|(letter, count)| (letter, count.parse().unwrap_or(0.0) + 0.25)).collect();
            let total: f64 = entries.iter().map(|(_, count)| count).sum();
            for (letter, count) in entries {
                shares.push((alphabet.number(&casing.spell(letter).concat()), part * count / total));
            }
        }
    }
    shares
}

/// Half of the draws follow the list, and half its language.
pub(crate) struct Filler {
    /// The running total of the letters' shares.
    totals: Vec<f64>,
    /// The list's own letters, the rarest first.
    pub telltales: Vec<Letter>,
}

impl Filler {
    pub fn new(list: &[&[Letter]], everyday: &[(Letter, f64)], letters: usize) -> Self {
        let mut totals = vec![0.0; letters];
        let each = 1.0 / list.iter().map(|word| word.len()).sum::<usize>() as f64;
        list.iter().copied().flatten().for_each(|letter| totals[usize::from(*letter)] += each);
        let mut telltales: Vec<_> =
            (0..letters as Letter).filter(|letter| totals[usize::from(*letter)] > 0.0).collect();
        everyday.iter().for_each(|(letter, share)| totals[usize::from(*letter)] += share);
        telltales.sort_by(|a, b| totals[usize::from(*a)].total_cmp(&totals[usize::from(*b)]));
        (1..letters).for_each(|letter| totals[letter] += totals[letter - 1]);
        Self { totals, telltales }
    }

    pub fn draw(&self, rng: &mut Rng) -> Letter {
        let (last, rest) = self.totals.split_last().unwrap_or((&0.0, &[]));
        let at = rng.fraction() * last;
        rest.partition_point(|total| *total <= at) as Letter
    }
}
