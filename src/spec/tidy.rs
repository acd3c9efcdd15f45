//! A worksheet as a spec again: one spelling for each value, and every list written out.

use serde_json::{Value as Json, json};

use super::{Artwork, Binding, Cover, Pupil, Section, Worksheet, lists, own_words};
use crate::puzzle::Value;
use crate::words::Word;

impl Worksheet {
    /// A spec that gives the same sheets, unless they have a font of their own.
    pub(crate) fn tidy(&self) -> Json {
        let look = &self.look;
        let are_only_counted = self.pupils.iter().all(|pupil| *pupil == Pupil::default());
        let pupils: Json =
            if are_only_counted { self.pupils.len().into() } else { self.pupils.iter().map(pupil_json).collect() };
        without_nulls(json!({
            "title": look.title,
            "instructions": look.instructions,
            "seed": self.seed,
            "paper": look.paper,
            "style": look.style,
            "language": look.language,
            "landscape": look.landscape.then_some(true),
            "large_print": look.large_print.then_some(true),
            "duplex": look.duplex.then_some(true),
            "show_level": look.show_level,
            "reprint": look.reprint,
            "pages": look.pages,
            "answers": look.brief_answers.then_some("brief"),
            "age": look.age,
            "example": look.example,
            "pace": look.pace,
            "name_line": look.name_line,
            "date": look.date,
            "footer": if look.has_footer() { json!(look.footer) } else { json!(false) },
            "wording": (!look.own_words.is_empty()).then(|| own_words::to_json(&look.own_words)),
            "book": look.book.as_ref().map(binding),
            "pupils": (!self.pupils.is_empty()).then_some(pupils),
            "same_puzzles": self.same_puzzles.then_some(true),
            "puzzles": self.sections.iter().map(section).collect::<Json>(),
            // Last, since its one long line is nothing to read.
            "logo": look.logo.as_ref().map(Artwork::to_inline),
        }))
    }
}

pub(crate) fn pupil_json(pupil: &Pupil) -> Json {
    let Pupil { name, level, group, large_print, pages, age } = pupil;
    let has_options = level.is_some() || group.is_some() || large_print.is_some() || pages.is_some() || age.is_some();
    match name {
        Some(name) if !has_options && lists::is_plain_name(name) => name.as_str().into(),
        _ => without_nulls(json!({
            "name": name,
            "group": group,
            "level": level,
            "large_print": large_print,
            "pages": pages,
            "age": age,
            "pupils": name.is_none().then_some(1),
        })),
    }
}

pub(crate) fn word_json(Word { text, clue }: &Word) -> Json {
    // As one text, a word that holds a colon, a slash or brackets would be parted when it is read again.
    if clue.is_none() && lists::is_plain_word(text) {
        return text.as_str().into();
    }
    json!({ "word": text, "clue": clue.as_deref().unwrap_or_default() })
}

fn binding(binding: &Binding) -> Json {
    without_nulls(json!({
        "cover": binding.cover.as_ref().map_or(json!(false), cover),
        "contents": binding.contents.then_some(true),
        "gutter": binding.gutter,
        "fold": binding.fold.then_some(true),
    }))
}

fn cover(cover: &Cover) -> Json {
    without_nulls(json!({
        "subtitle": cover.subtitle,
        "author": cover.author,
        "picture": cover.picture.as_ref().map(Artwork::to_inline),
    }))
}

fn section(section: &Section) -> Json {
    let (setting, dial) = (&section.setting, &section.dial);
    let mut entries = without_nulls(json!({
        "type": setting.kind.info().name,
        "for": section.audience.as_ref().map(|audience| &audience.names),
        "level": match &dial.levels[..] {
            [] => Json::Null,
            [level] => json!(level),
            levels => json!(levels),
        },
        "pupil_levels": section.pupil_levels,
        "score": dial.score.map(|(low, high)| if low == high { json!(low) } else { json!(format!("{low}-{high}")) }),
        "count": (section.count > 1).then_some(section.count),
        "per_page": setting.per_page,
        "heading": setting.heading,
        "instructions": setting.instructions,
        "example": section.example,
        "seed": section.seed,
        "shuffle": (!section.shuffle.is_empty()).then_some(&section.shuffle),
    }));
    setting.options.0.iter().for_each(|(name, value)| entries[name] = option(value));
    entries
}

fn option(value: &Value) -> Json {
    match value {
        Value::Flag(flag) => json!(flag),
        Value::Number(number) => json!(number),
        Value::Size(size) if size.width == size.height => json!(size.width),
        Value::Size(size) => json!(format!("{}x{}", size.width, size.height)),
        Value::Choice(choice) => json!(choice),
        Value::Text(text) => json!(text),
        Value::Texts(texts) => json!(texts),
        Value::Words(words) => words.iter().map(word_json).collect(),
        Value::Sums(sums) => json!(sums.to_string()),
        Value::Icon(icon) => json!(icon),
        Value::Picture(picture) => json!(picture.to_inline()),
    }
}

fn without_nulls(mut map: Json) -> Json {
    map.as_object_mut().into_iter().for_each(|entries| entries.retain(|_, value| !value.is_null()));
    map
}

#[cfg(test)]
mod tests {
    use crate::spec::{Worksheet, yaml};
    use crate::templates;

    #[test]
    fn a_tidied_spec_gives_the_same_sheets() {
        let awkward = "title: 'null'\ninstructions: \"Puzzle #3: go\"\n\
            pupils: [Ada, {name: 'Tom (hard)'}, {name: 'no', level: hard}, {group: Owls, level: medium, pupils: 2}, {pupils: 1}]\npuzzles:\n\
            - {type: Word Search, words: [words, 'null', '007', {'1. a': 'b: c'}, {word: 'mi/ph: x (y)', clue: ''}], avoid: 'x y, zz', shuffle: 1}\n\
            - {type: cryptogram, text: 'No: \"null\"', sums: {tables: [7, 2-4]}}\n\
            - {type: maze, score: 10 to 30, count: 2, size: 12 by 10}";
        let in_groups = "pages: 2\nanswers: brief\ndate: 12 March\nfooter: Class 4\npupils:\n\
            - {group: 'no', level: hard, pages: 3, pupils: [Ada, 'Diaz, Eva', {name: Cy, large_print: yes}]}\n\
            - {group: 7, large_print: yes, pupils: 2}\npuzzles:\n\
            - {type: maze, for: 'diaz,eva', level: easy, pupil_levels: yes}\n\
            - {type: maze, for: 'NO, 7', level: easy}\n\
            - {type: sudoku, size: 6, pupil_levels: no}";
        let bound = "paper: 6 x 9 in\nfooter: no\nname_line: yes\nwording: {name: Imię, maze.title: '{ no'}\n\
            book: {cover: {subtitle: Winter, author: Us}, contents: yes, gutter: 0.5in, fold: yes}\n\
            puzzles: [{type: maze}]";
        for source in templates::ALL.iter().map(|template| template.text).chain([awkward, in_groups, bound]) {
            let worksheet = Worksheet::parse(source).unwrap();
            let mut again = Worksheet::parse(&yaml::write(&worksheet.tidy())).unwrap();
            let pdf = |worksheet: &Worksheet| {
                let pupils = worksheet.set_count().min(5);
                let book = worksheet.make_sets(0..pupils, crate::search::Watch::NONE).unwrap();
                book.sheets().unwrap().to_pdf().unwrap()
            };
            // Only the place in the file may differ.
            again.look.pages_line = worksheet.look.pages_line;
            assert_eq!(again.look, worksheet.look);
            assert_eq!(again.pupils, worksheet.pupils);
            assert!(pdf(&again) == pdf(&worksheet), "{source}");
        }
    }
}
