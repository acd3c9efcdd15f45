//! Lists as gradebooks, meeting reports, flash-card apps and word processors write them.

use super::{check, class, word_list};

#[test]
fn rows_that_are_no_pupil_are_skipped_with_a_note() {
    check(
        |text| class("class.csv", text, None),
        &[
            ("Student,ID,Quiz\n  Points Possible,,10\n\"Diaz, Eva\",1,3\n\"Student, Test\",2,", "Diaz, Eva @2 @4"),
            ("Last Name,First Name,Email\nDate,,3 Feb\nDiaz,Eva,e@x\nMean,Max,m@x", "Eva Diaz|Max Mean @2"),
            ("2 élèves;Note\nDIAZ Eva;12,5\nMoyenne de la classe;12", "DIAZ Eva @3"),
            ("Topic,Host name\nMaths,Ms Roy\n\nName,Email\nEva,e@x\nTom,t@x\nEva,e@x", "Eva|Tom @1 @2 @7"),
            ("Name,Role\nMs Roy,Organizer\nEva,Attendee\n\nActivities\nName,Join time\nEva,9:00", "Eva @2 @5 @6 @7"),
            (
                "Name\tLevel\tNotes\nEva\thard\t\"at the front,\nglasses\"\nTom\teasy\t\n\t\t\nPoints Possible\t\t10",
                "Eva=hard|Tom=easy @6",
            ),
            ("Name,Level\nEva,hard\n\nLarks\nName,Level\nTom,easy", "Eva=hard|Tom=easy @4"),
        ],
    );
}

#[test]
fn names_are_found_by_header_and_contents() {
    check(
        |text| class("class.csv", text, None),
        &[
            ("Student's first name,Student's last name,Parent name\nEva,Diaz,Ana Diaz", "Eva Diaz"),
            ("Username,Student,Full name\nediaz,1001,Eva Diaz\ntking,1002,Tom King", "Eva Diaz|Tom King"),
            ("ediaz,Eva Diaz,1001\ntking,Tom King,1002", "Eva Diaz|Tom King @1"),
            ("Achternaam;Voorvoegsel;Roepnaam\nBerg;van den;Eva", "Eva van den Berg"),
            ("Nazwisko;Imię\nNowak;Ewa", "Ewa Nowak"),
            ("Legal surname,Preferred surname,Forename\nDiaz,Diaz,Eva", "Eva Diaz"),
            ("Name,Level\nEva,Year 4\nTom,Reception", "Eva|Tom @1"),
            ("Name,Level\nEva,Year 4\nTom,hard", "error @2"),
            ("Name,Level\n#NV,hard", "error @2: cell A2"),
            ("1,Eva,3,Uma\n2,Tom,4,Raj", "Eva|Tom|Uma|Raj"),
        ],
    );
}

#[test]
fn a_line_of_names_may_have_initials_levels_and_an_and() {
    check(
        |text| class("class.txt", text, None),
        &[
            ("A. Diaz\nB. King\nC. Roy", "A. Diaz|B. King|C. Roy"),
            ("Eva, Tom, and Uma.", "Eva|Tom|Uma"),
            ("Eva, Tom y Uma", "Eva|Tom|Uma"),
            ("Diaz, Eva\nSilva, Ana e Sousa", "Diaz, Eva|Silva, Ana e Sousa"),
            ("Eva: hard, Tom (easy), Uma", "Eva=hard|Tom=easy|Uma"),
            ("Hard: Eva, Tom", "Eva=hard|Tom=hard"),
        ],
    );
}

#[test]
fn flash_cards_lose_their_settings_ids_and_html() {
    check(
        word_list("cards.txt"),
        &[
            ("#separator:Semicolon\n#deck column:1\nToys;kite;\"<b>flies</b>&nbsp;high\"", "kite=flies high"),
            ("<i>kite</i>[sound:k.mp3]\tit flies\ntop&nbsp;\tit spins", "kite=it flies|top=it spins"),
            ("<ul><li>oak</li><li>ash</li></ul>", "oak|ash"),
            ("<table><tr><td>oak</td></tr></table>", "error @0: this is a web page"),
            ("kite,it flies high;top,it spins", "kite=it flies high|top=it spins"),
            ("kite\tit flies\nin the sky\ntop\tit spins", "kite=it flies in the sky|top=it spins @2"),
            ("kite\t\"it flies\nhigh\"\ntop\tit spins", "kite=it flies high|top=it spins"),
            ("; Old toys\nkite: it flies", "kite=it flies @1"),
        ],
    );
}

#[test]
fn slashes_bars_brackets_and_spaces_part_words() {
    check(
        word_list("list.txt"),
        &[
            ("mouse/mice\n1/2", "mouse|mice|1/2 @1"),
            ("amigo/a\nkm/h", "amigo|km/h @1 @2"),
            ("oak, ash | elm", "oak|ash|elm"),
            ("play (-ed, -ing)\nrun", "play=-ed, -ing|run @1"),
            ("kite A toy that flies.\ntop It spins, then falls.", "kite=A toy that flies.|top=It spins, then falls."),
            ("oak ash elm\nyew fir box", "oak ash elm|yew fir box @1"),
            ("kite: it flies,top: it spins", "kite=it flies|top=it spins"),
            ("1. oak ____\n2. ash ....\nHarder ones\n3. elm", "oak|ash|elm @3"),
            ("1 oak 3 elm\n2 ash 4 yew", "oak|ash|elm|yew"),
            ("1\toak\t3\telm\n2\tash\t4\tyew", "oak|ash|elm|yew"),
        ],
    );
}

#[test]
fn a_spelling_is_no_header() {
    check(
        word_list("list.txt"),
        &[
            ("1. oak\t3. question\n2. ash\t4. yew", "oak|ash|question|yew"),
            ("answer\ta reply\nbuild\tto make", "answer=a reply|build=to make"),
            ("Question\nBuild\nEarly", "Question|Build|Early"),
        ],
    );
    check(word_list("list.csv"), &[("chien,dog\nmot,word\nchat,cat", "chien=dog|mot=word|chat=cat")]);
}

#[test]
fn words_and_clues_are_found_by_header_and_contents() {
    check(
        word_list("list.csv"),
        &[
            ("Deutsch;Englisch\nHund;dog\nKatze;cat", "Hund=dog|Katze=cat"),
            ("Toy,Fact\nKite,Flies on wind\nTop,Spins and falls", "Kite=Flies on wind|Top=Spins and falls @1"),
            ("Word,Plural\nmouse,mice", "mouse=mice"),
            ("Question,Answer\n3 x 4,12\n5 x 5,25", "12=3 x 4|25=5 x 5"),
            ("cane;Hund;1\ngatto;Katze;1", "cane=Hund|gatto=Katze"),
            ("kite,flies; dips\ntop,spins; falls", "kite=flies; dips|top=spins; falls"),
            ("Word,Clue,Word,Clue\nkite,flies,top,spins\nball,rolls,,", "kite=flies|ball=rolls|top=spins"),
            ("Word,Clue\nkite,#¡VALOR!", "error @2: cell B2"),
        ],
    );
}
