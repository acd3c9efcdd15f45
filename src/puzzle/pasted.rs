//! What comes along when a board is pasted: links and dates.

/// A link is only ever taken apart, never fetched.
pub(crate) struct Link {
    /// Each step of its path, each name and value of its query, and its fragment, decoded.
    pub parts: Vec<String>,
    /// Whether the line holds nothing else.
    pub is_alone: bool,
}

pub(crate) fn link_in(line: &str) -> Option<Link> {
    let word = line.split_whitespace().find(|word| word.contains("://") || word.starts_with("www."))?;
    let link = word.trim_matches(['<', '>', '(', ')', '"', ',']);
    let mut parts = Vec::new();
    // A game ID in the fragment has slashes of its own, so only the path is parted at them.
    let (path, rest) = link.split_once(['?', '#']).unwrap_or((link, ""));
    for piece in path.split('/').chain(rest.split('#')) {
        for (name, value) in form_urlencoded::parse(piece.as_bytes()) {
            parts.extend([name.into_owned(), value.into_owned()]);
        }
    }
    Some(Link { parts, is_alone: word == line.trim() })
}

/// A date in digits, such as `5.12.2026` or `2026-12-05`, perhaps with a time.
pub(crate) fn is_date(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let date = words.next().unwrap_or_default().trim_end_matches(',');
    if !words.all(|word| word.contains(':')) {
        return false;
    }
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_day = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let is_year = |part: &str| is_number(part) && part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    ['.', '/', '-'].into_iter().any(|separator| match date.split(separator).collect::<Vec<_>>()[..] {
        [year, month, day] if is_year(year) => is_day(month) && is_day(day),
        [day, month, year] => is_day(day) && is_day(month) && (is_year(year) || (year.len() == 2 && is_number(year))),
        _ => false,
    })
}
