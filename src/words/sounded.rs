//! Spellings that a child who is learning to read sounds out alike: `kock`, `fuk`, `sht`.

/// In each group, any spelling may stand for another.
const ALIKE: [&[&str]; 6] = [
    &["ck", "cc", "kk", "c", "k", "q"],
    &["ph", "ff", "f"],
    &["ss", "s", "z"],
    &["cks", "ks", "x"],
    &["i", "y"],
    &["tch", "ch"],
];
/// Shorter spellings turn up everywhere, and no one hears a word in them.
const SHORTEST: usize = 3;

/// All of a word's spellings, among them those that leave out its vowel.
pub(super) fn spellings(word: &str) -> Vec<String> {
    let mut spellings = vec![String::new()];
    let mut rest = word;
    while !rest.is_empty() {
        let (length, choices) = first_sound(rest);
        spellings =
            spellings.iter().flat_map(|start| choices.iter().map(move |next| format!("{start}{next}"))).collect();
        rest = &rest[length..];
    }
    spellings.push(word.replace(['a', 'e', 'i', 'o', 'u'], ""));
    spellings.retain(|spelling| spelling.len() >= SHORTEST);
    spellings
}

/// The letters that the first sound takes, and its spellings. The word is in ASCII.
fn first_sound(word: &str) -> (usize, Vec<&str>) {
    if word.starts_with("sh") {
        return (2, vec!["sh"]);
    }
    let matches = ALIKE.iter().flat_map(|group| group.iter().map(move |spelling| (spelling, group)));
    let longest =
        matches.filter(|(spelling, _)| word.starts_with(**spelling)).max_by_key(|(spelling, _)| spelling.len());
    longest.map_or((1, vec![&word[..1]]), |(spelling, group)| (spelling.len(), group.to_vec()))
}
