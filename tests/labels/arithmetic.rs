//! Works the sums of records, and tells their forms from their shapes.

/// A fraction, which need not be in its lowest terms.
#[derive(Debug, Clone, Copy)]
pub struct Exact(i128, i128);

impl PartialEq for Exact {
    fn eq(&self, other: &Self) -> bool {
        self.0 * other.1 == other.0 * self.1
    }
}

/// One word of a sum: `−7`, `2.5`, `3/4`, `15%`, `_` or `2x`.
fn word(text: &str, unknown: Exact) -> Exact {
    if let Some(times) = text.strip_suffix(['x', '_']) {
        let times = if times.is_empty() { 1 } else { times.parse().unwrap() };
        return Exact(times * unknown.0, unknown.1);
    }
    let text = text.replace('−', "-");
    if let Some(percent) = text.strip_suffix('%') {
        return Exact(percent.parse().unwrap(), 100);
    }
    match (text.split_once('/'), text.split_once('.')) {
        (Some((top, bottom)), _) => Exact(top.parse().unwrap(), bottom.parse().unwrap()),
        (_, Some((_, places))) => Exact(text.replace('.', "").parse().unwrap(), 10_i128.pow(places.len() as u32)),
        _ => Exact(text.parse().unwrap(), 1),
    }
}

fn side(text: &str, unknown: Exact) -> Exact {
    let last = |signs: &[&'static str]| signs.iter().filter_map(|sign| Some((text.rfind(sign)?, *sign))).max();
    let Some((at, sign)) = last(&[" + ", " − "]).or(last(&[" × ", " ÷ ", " of "])) else {
        return word(text, unknown);
    };
    let (Exact(a, b), Exact(c, d)) = (side(&text[..at], unknown), side(&text[at + sign.len()..], unknown));
    match sign.trim() {
        "+" => Exact(a * d + c * b, b * d),
        "−" => Exact(a * d - c * b, b * d),
        "÷" => Exact(a * d, b * c),
        _ => Exact(a * c, b * d),
    }
}

pub fn is_answer(question: &str, answer: &str) -> bool {
    let answer = word(answer, Exact(0, 1));
    match question.split_once(" = ") {
        Some((left, right)) => side(left, answer) == side(right, answer),
        None => side(question, answer) == answer,
    }
}

/// With `n` for each whole number or decimal, `f` for a fraction and `p` for a percentage.
fn shape(question: &str) -> String {
    let of_word = |word: &str| match word {
        _ if word.ends_with('%') => "p".to_owned(),
        _ if word.contains('/') => "f".to_owned(),
        _ if word.len() > 1 && word.ends_with('x') => "nx".to_owned(),
        _ if word.contains(|sign: char| sign.is_ascii_digit()) => "n".to_owned(),
        _ => word.to_owned(),
    };
    question.split(' ').map(of_word).collect::<Vec<_>>().join(" ")
}

/// For each skill, the shapes of its plain, its hard and its expert sums.
const SHAPES: [(&str, [&str; 3]); 11] = [
    ("bonds", ["n + _ = n|_ + n = n", "n − _ = n", "n + _ + n = n"]),
    ("add", ["n + n", "n + _ = n|_ + n = n", "n + n − n"]),
    ("subtract", ["n − n", "n − _ = n|_ − n = n", "n + n − n"]),
    ("within", ["n + n|n − n", "n + _ = n|_ + n = n|n − _ = n|_ − n = n", "n + n − n"]),
    ("tables", ["n × n", "n × _ = n|_ × n = n", "n × n + n"]),
    ("divide", ["n ÷ n", "n ÷ _ = n|_ ÷ n = n", "n ÷ n + n"]),
    ("fractions", ["f of n", "f of _ = n", "f + f"]),
    ("decimals", ["n + n|n − n", "n + _ = n|_ + n = n|n − _ = n|_ − n = n", "n × n − n"]),
    ("percentages", ["p of n", "p of _ = n", "n + p of n"]),
    ("negatives", ["n + n|n − n", "n + _ = n|_ + n = n|n − _ = n|_ − n = n", "n − n × n"]),
    ("equations", ["x + n = n|x − n = n|nx = n", "nx + n = n|nx − n = n", "nx − n = x + n|nx − n = nx + n"]),
];

/// The level of these questions of one skill, where an easy board has so few.
pub fn level(skill: &str, questions: &[String], few: usize) -> &'static str {
    let (_, forms) = SHAPES.iter().find(|(name, _)| skill.starts_with(name)).unwrap();
    let mut counts = [0; 3];
    for question in questions {
        let form = forms.iter().position(|shapes| shapes.split('|').any(|own| own == shape(question)));
        counts[form.unwrap_or_else(|| panic!("{question} is not of {skill}"))] += 1;
    }
    match counts {
        [.., expert] if 3 * expert >= questions.len() => "expert",
        [_, hard, _] if 3 * hard >= questions.len() => "hard",
        [plain, 0, 0] if plain <= few => "easy",
        [_, 0, 0] => "medium",
        _ => "between levels",
    }
}
