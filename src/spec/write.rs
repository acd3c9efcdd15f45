//! A spec as JSON again: one spelling for each value, and every list written out.

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use super::{Artwork, Binding, Pupil, Section, Spec, lists, own_words};
use crate::puzzle::{Options, Value};
use crate::questions::Typed;
use crate::words::Word;

impl Spec {
    /// Whether no pupil has a name, or anything else of their own.
    pub(super) fn are_only_counted(&self) -> bool {
        self.pupils.iter().all(|pupil| pupil_json(pupil) == json!({ "pupils": 1 }))
    }

    /// It gives the same sheets, unless they have a font of their own.
    pub fn to_json(&self) -> Json {
        let look = &self.look;
        let pupils: Vec<_> = self.pupils.iter().map(pupil_json).collect();
        let are_only_counted = self.are_only_counted();
        let mut spec = json!({
            "title": look.title,
            "instructions": look.instructions,
            "seed": self.seed,
            "paper": look.paper,
            "style": look.style,
            "language": look.language,
            "landscape": look.landscape.then_some(true),
            "large_print": look.large_print.is_on().then_some(look.large_print),
            "duplex": look.duplex.then_some(true),
            "two_up": look.two_up.then_some(true),
            "order": look.is_in_piles.then_some("section"),
            "minutes": self.sheet.minutes,
            "show_level": look.show_level,
            "reprint": look.reprint,
            "pages": look.pages,
            "answers": look.answers,
            "age": look.age,
            "step": self.sheet.step,
            "example": look.example,
            "pace": look.pace,
            "name_line": look.name_line,
            "date": look.date,
            "footer": if look.has_footer() { json!(look.footer) } else { json!(false) },
            "wording": (!look.own_words.is_empty()).then(|| own_words::to_json(&look.own_words)),
            "book": look.book.as_ref().map(binding),
            "pupils": (!pupils.is_empty()).then(|| if are_only_counted { json!(pupils.len()) } else { json!(pupils) }),
            "groups": (!self.groups.is_empty()).then_some(&self.groups),
            "same_puzzles": self.same_puzzles.then_some(true),
        });
        extend(&mut spec, &self.sheet.material);
        spec["puzzles"] = self.sections.iter().map(section).collect();
        // Last, since its one long line is nothing to read.
        spec["logo"] = look.logo.as_ref().map(Artwork::to_inline).into();
        without_nulls(spec)
    }
}

pub(crate) fn pupil_json(pupil: &Pupil) -> Json {
    let mut entry = without_nulls(json!(pupil));
    match &pupil.name {
        Some(name) if entry == json!({ "name": name }) && lists::is_plain_name(name) => entry = json!(name),
        Some(_) => {}
        None => entry["pupils"] = json!(1),
    }
    entry
}

pub(crate) fn word_json(Word { text, clue }: &Word) -> Json {
    // As one text, a word that holds a colon, a slash or brackets would be parted when it is read again.
    if clue.is_none() && lists::is_plain_word(text) {
        return text.as_str().into();
    }
    json!({ "word": text, "clue": clue.as_deref().unwrap_or_default() })
}

pub(crate) fn question_json(typed: &Typed) -> Json {
    match &typed.answer {
        None if Typed::of_line(&typed.question) == *typed => typed.question.as_str().into(),
        answer => json!({ "question": typed.question, "answer": answer.as_deref().unwrap_or_default() }),
    }
}

fn binding(Binding { cover, contents, gutter, fold, side, .. }: &Binding) -> Json {
    let cover = cover.as_ref().map_or(json!(false), |cover| {
        let picture = cover.picture.as_ref().map(Artwork::to_inline);
        json!({ "subtitle": cover.subtitle, "author": cover.author, "picture": picture })
    });
    json!({ "cover": cover, "contents": contents.then_some(true), "gutter": gutter, "fold": fold.then_some(true), "binding": side })
}

fn section(section: &Section) -> Json {
    let setting = &section.setting;
    let mut entries = json!({
        "type": setting.kind.info().name,
        "for": section.audience.as_ref().map(|audience| &audience.names),
        "level": match &section.levels[..] {
            [] => Json::Null,
            [level] => json!(level),
            levels => json!(levels),
        },
        "pupil_levels": section.pupil_levels,
        "score": section.score.map(|(low, high)| if low == high { json!(low) } else { json!(format!("{low}-{high}")) }),
        "step": (section.step != 0).then_some(section.step),
        "count": (section.count > 1).then_some(section.count),
        "per_page": setting.per_page,
        "heading": setting.heading,
        "instructions": setting.instructions,
        "example": section.example,
        "seed": section.seed,
        "shuffle": (!section.shuffle.is_empty()).then_some(&section.shuffle),
    });
    extend(&mut entries, &setting.options);
    entries
}

fn extend(entries: &mut Json, options: &Options) {
    for (name, value) in &options.0 {
        entries[name] = option(value);
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, option(value))))
    }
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
        Value::Questions(questions) => questions.iter().map(question_json).collect(),
        Value::Sums(sums) => json!(sums.to_string()),
        Value::Icon(icon) => json!(icon),
        Value::Picture(picture) => json!(picture.to_inline()),
    }
}

fn without_nulls(json: Json) -> Json {
    match json {
        Json::Object(entries) => entries
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key, without_nulls(value)))
            .collect(),
        Json::Array(items) => items.into_iter().map(without_nulls).collect(),
        plain => plain,
    }
}

#[cfg(test)]
mod tests {
    use crate::spec::yaml;
    use crate::{Worksheet, templates};

    #[test]
    fn a_spec_that_is_written_back_gives_the_same_sheets() {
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
        let with_material = "step: -1\ntheme: farm\nage: 8\npupils:\n\
            - {group: Red, words: [ship, fish], step: 2, pupils: [Ada, {name: Ben, step: {maze: 3, all: 1}}]}\n\
            - {group: Blue, pupils: [{name: Cy, words: [oak, ash]}, Di]}\n\
            groups: {blue: {level: medium, step: {Word Search: 1}}, Red: hard}\n\
            sums: [bonds 10, {tables: [3, 2]}]\n\
            puzzles: [{type: word-search, step: 1}, {type: sums}, {type: maze, for: Red},\n\
            \x20{type: sums, questions: ['7x8', 12 : 4, 'Why? No: yes', {question: 'a? b', answer: c}]}]";
        for source in
            templates::ALL.iter().map(|template| template.text).chain([awkward, in_groups, bound, with_material])
        {
            let worksheet = Worksheet::parse(source).unwrap();
            let mut again = Worksheet::parse(&yaml::write(&worksheet.spec.to_json())).unwrap();
            let pdf = |worksheet: &Worksheet| {
                let pupils = worksheet.spec.set_count().min(5);
                let book = worksheet.make_sets(0..pupils, crate::search::Watch::NONE).unwrap();
                book.sheets().unwrap().to_pdf().unwrap()
            };
            // Only the place in the file may differ.
            again.spec.look.pages_line = worksheet.spec.look.pages_line;
            assert_eq!(again.spec.look, worksheet.spec.look);
            assert_eq!(again.spec.to_json(), worksheet.spec.to_json());
            assert!(pdf(&again) == pdf(&worksheet), "{source}");
        }
    }
}
