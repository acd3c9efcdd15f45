use super::*;

#[test]
fn greek_cyrillic_and_vietnamese_print() {
    assert_eq!(Fonts::default().check("Αλέξης Дмитрий Nguyễn Adébáyọ\u{300}"), Ok(()));
}

#[test]
fn an_accent_stands_over_its_capital_and_shares_its_text() {
    let line = Fonts::default().line("Ọ\u{300}", Weight::Regular, false);
    let ink: Vec<_> = line.ink().collect();
    let (letter, accent) = (ink[0], ink[ink.len() - 1]);
    assert!(accent.bottom() < letter.y && (letter.x..letter.right()).contains(&accent.centre().x));
    assert!(line.glyphs().all(|(_, glyph)| line.source_of(glyph) == line.text));
}

#[test]
fn plain_letters_are_set_as_the_shaper_would_set_them() {
    let (fonts, text) = (Fonts::default(), "We offer AVA’s fine café – Ж, 1/2…");
    for weight in Weight::ALL {
        let quick = built_in::plain_line(text, weight).unwrap();
        let shaped = fonts.shape(text, weight, false);
        assert!(quick.glyphs().map(|(_, glyph)| glyph).eq(shaped.glyphs().map(|(_, glyph)| glyph)));
    }
}

#[test]
fn latin_letters_look_for_no_fonts() {
    let shelf = FontShelf::installed(|| panic!("fonts were looked for"));
    let fonts = Fonts::new(None, Some(Arc::new(shelf)), Han::default());
    for text in ["Zoë × 2 − 1", "Adébáyọ\u{300}", "Αλέξης", "🦊"] {
        assert_eq!(fonts.check(text), Ok(()));
        assert!(fonts.line(text, Weight::Bold, false).width > 0.0);
    }
    assert!(fonts.notes().is_empty());
}

#[test]
fn an_emoji_of_several_parts_is_one_drawing() {
    for emoji in ["👩\u{200d}🚀", "👍🏽"] {
        let line = Fonts::default().line(emoji, Weight::Regular, false);
        assert_eq!(line.glyphs().map(|(_, glyph)| line.source_of(glyph)).collect::<Vec<_>>(), [emoji]);
    }
}
