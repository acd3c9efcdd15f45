//! Filler letters, drawn so that none stands out from the words' own.

use unicode_script::{Script, UnicodeScript};

use super::letters::{Alphabet, Casing, Letter};
use crate::base::{Language, Rng};

/// Roughly how often each letter comes in a hundred. The tables are model-written.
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
const HEBREW: &str = "י11 ו10 ה9 מ8 ל7 ר6 ת6 ב5 א5 נ5 ש4 ע3 כ3 ד3 ח2 ק2 פ2 ס2 ג1 צ1 ט1 ז1";
/// Only letters that Arabic, Persian and Urdu share.
const ARABIC: &str = "ا15 ل10 م7 ن6 و6 ر5 ت4 ب4 ع3 د3 س3 ف3 ق2 ح2 ج1 ش1 ص1 ط1 خ1 ز1 ض0 ث0 ذ0 غ0 ظ0";
const DEVANAGARI: &str = "र6 क4 न4 ल4 स3 म3 त3 प3 ब2 ह2 ग2 द2 ज2 व2 च1 ट1 य1 अ1 आ1 का2 ना2 रा2 ता2 ला1 मा1 पा1 बा1 \
                          सा1 हा1 या1 वा1 की1 री1 ली1 ती1 नी1 दी1 कि1 दि1 मि1 के1 से1 ने1 मे1 को1 तो1 कु1 सु1 पु1";
const THAI: &str = "า9 น7 ร6 อ5 ก5 เ5 ง4 ม4 ย3 ว3 ล3 ด3 ส2 ต2 บ2 ท2 ห2 ค2 ะ2 แ2 ป2 พ1 จ1 ข1 ช1 โ1 ไ1 ที่1 ดี1 วั1 รั1 กั1 มี1 \
                    สุ1 ติ1 ล้1 น้1 ม่1 รู0";
const HIRAGANA: &str = "い6 ん5 か4 し4 う4 た3 と3 く3 な3 き3 こ3 ま3 り2 は2 つ2 る2 さ2 ら2 す2 あ2 も2 の2 に2 ち2 お2 て2 み1 \
                        け1 せ1 よ1 め1 わ1 え1 や1 そ1 ろ1 ひ1 ふ1 ね1 ほ1 む1 れ1 が1 ご1 だ1 ば1 ゆ0 ぬ0 へ0";
const KATAKANA: &str = "ン9 ル5 ス5 ト5 イ4 ラ4 リ4 ク3 ア3 タ3 カ2 シ2 マ2 ド2 レ2 コ2 ロ2 フ2 プ2 テ1 ナ1 キ1 バ1 サ1 メ1 オ1 ミ1 \
                        ニ1 チ1 パ1 ウ1 エ1 ハ1 モ1 ノ0 ネ0 ケ0 ホ0 ソ0 ワ0";
const HANGUL: &str = "이4 다3 가3 기3 지3 사3 리3 자2 고2 수2 어2 나2 아2 시2 도2 구2 대2 소2 하2 마1 바1 주1 오1 우1 무1 부1 \
                      미1 비1 라1 로1 서1 전1 정1 장1 상1 동1 산1 물1 문1 일1 인1 한1 공1 강1 화1 교1 차1 치1 터1 파1";
/// Only early characters that are the same in simplified and traditional Chinese and in Japanese.
const HAN: &str = "人1 大1 小1 山1 水1 火1 木1 日1 月1 天1 中1 上1 下1 子1 女1 手1 口1 心1 生1 白1 石1 田1 土1 雨1 花1 草1 牛1 \
                   羊1 米1 竹1 文1 字1 名1 本1 年1 友1 明1 光1 春1 夏1 秋1 冬1 南1 北1 西1 左1 右1 前1 高1 多1 少1 家1 河1 海1 \
                   林1 星1 雪1 音1 色1 力1";
const DIGITS: &str = "01 11 21 31 41 51 61 71 81 91";

/// The everyday letters of the scripts that a list uses, each script by its share of the list. A script without a
/// table has only the list's own letters.
pub(crate) fn everyday(
    list: &[&[Letter]],
    language: Language,
    casing: Casing,
    alphabet: &mut Alphabet,
) -> Vec<(Letter, f64)> {
    let latin = if casing.turkish { TURKISH } else { LATIN[language as usize] };
    let script = |letter: &Letter| alphabet.letters[usize::from(*letter)].chars().next().and_then(script_of);
    let scripts: Vec<_> = list.iter().copied().flatten().map(script).collect();
    let tables = [
        (Script::Latin, latin),
        (Script::Greek, GREEK),
        (Script::Cyrillic, CYRILLIC),
        (Script::Hebrew, HEBREW),
        (Script::Arabic, ARABIC),
        (Script::Devanagari, DEVANAGARI),
        (Script::Thai, THAI),
        (Script::Hiragana, HIRAGANA),
        (Script::Katakana, KATAKANA),
        (Script::Hangul, HANGUL),
        (Script::Han, HAN),
        (Script::Common, DIGITS),
    ];
    let mut shares = Vec::new();
    for (script, table) in tables {
        let part = scripts.iter().filter(|own| **own == Some(script)).count() as f64 / scripts.len() as f64;
        if part > 0.0 {
            let entries = table.split(' ').map(letter_and_count);
            let entries: Vec<_> =
                entries.map(|(letter, count)| (letter, count.parse().unwrap_or(0.0) + 0.25)).collect();
            let total: f64 = entries.iter().map(|(_, count)| count).sum();
            for (letter, count) in entries {
                shares.push((
                    alphabet.number(&casing.spell(letter).into_iter().next().unwrap_or_default()),
                    part * count / total,
                ));
            }
        }
    }
    shares
}

/// `Common` stands for the digits 0 to 9 alone.
fn script_of(letter: char) -> Option<Script> {
    Some(letter.script()).filter(|script| *script != Script::Common || letter.is_ascii_digit())
}

/// An entry of a table. Its letter may have marks, or be a digit itself.
fn letter_and_count(entry: &str) -> (&str, &str) {
    entry.split_at(entry.trim_end_matches(|char: char| char.is_ascii_digit()).len().max(1))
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
