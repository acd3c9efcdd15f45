//! The names that teachers give to columns and to lists, in the six languages.

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Words,
    Pupils,
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A word, or a pupil's name.
    Entry,
    Clue,
    Given,
    Surname,
    Level,
    /// Known to be a header, and of no use here.
    Other,
}

const WORD: &str = "word words wordlist term terms keyword keywords vocabulary vocab vocabularyword vocabularywords \
    spelling spellings spellingword spellingwords spellinglist answer answers entry palabra palabras termino \
    vocabulario respuesta mot mots terme vocabulaire reponse wort worter woerter begriff begriffe vokabel vokabeln \
    lernwort lernworter losung parola parole termine vocabolo vocaboli risposta palavra palavras termo resposta \
    слово слова λεξη λεξεις";
const CLUE: &str = "clue clues definition definitions meaning meanings hint hints description translation question \
    explanation pista pistas definicion significado descripcion traduccion pregunta indice sens signification \
    traduction bedeutung hinweis erklarung beschreibung ubersetzung frage definizione significato indizio descrizione \
    traduzione domanda definicao dica descricao traducao pergunta значение определение ορισμος";
const NAME: &str = "name names fullname displayname pupil pupils pupilname pupilsname student students studentname \
    studentsname studentnames child children childname childsname learner learnername classlist register roster nombre \
    nombres nombrecompleto nombreyapellidos apellidosynombre alumno alumna alumnoa alumnos estudiante nom noms \
    nomcomplet nomprenom prenomnom nometprenom eleve eleves namen schuler schulerin schulername kind nome nomi \
    nomecompleto nomeecognome cognomeenome alunno alunna alunni studente aluno aluna alunos nomedoaluno имя ученик ονομα";
const GIVEN: &str = "firstname firstnames first givenname givennames given forename forenames christianname \
    preferredname prenom prenoms vorname vornamen rufname nombredepila primernombre primeironome nomeproprio";
const SURNAME: &str = "lastname last surname surnames familyname secondname apellido apellidos primerapellido \
    segundoapellido nomdefamille nachname familienname cognome sobrenome apelido apelidos ultimonome фамилия επωνυμο";
const LEVEL: &str = "level levels difficulty puzzlelevel nivel dificultad niveau difficulte schwierigkeit \
    schwierigkeitsgrad livello difficolta dificuldade";
/// The likeliest first, for a list that has several.
const GROUP: &str = "group groups groupname grupo groupe gruppe gruppo abilitygroup spellinggroup readinggroup \
    mathsgroup mathgroup lerngruppe set mathsset team equipo equipe squadra equipa table tablegroup mesa ilot tisch \
    tischgruppe gruppentisch tavolo";
const OTHER: &str = "no nr num number numero nummer id studentid pupilid upn class classe clase klasse turma form year \
    grade group grupo groupe gruppe gruppo set email gender sex age dob dateofbirth birthday date notes note comment \
    comments example sentence examplesentence partofspeech category topic unit week middlename";
/// Words that make a line a title.
const TITLE: &str = "spelling spellings words wordlist list vocabulary vocab keywords week unit lesson chapter topic \
    term year grade class group period room homework register roster pupils students names palabras lista vocabulario \
    semana unidad leccion tema clase grupo curso alumnos mots liste vocabulaire semaine unite lecon chapitre classe \
    groupe eleves worter lernworter wortliste vokabeln woche einheit lektion kapitel thema klasse klassenliste gruppe \
    parole elenco settimana unita lezione capitolo gruppo alunni palavras unidade licao turma alunos";

/// Letters only, in lower case and without accents.
fn plain(text: &str) -> String {
    text.nfd()
        .filter(|character| character.is_alphabetic() && !"ºª".contains(*character))
        .flat_map(char::to_lowercase)
        .collect()
}

fn among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// What a header such as `First name`, `Word (English)` or `Week 2` says of its column.
pub(super) fn role(header: &str, subject: Subject) -> Option<Role> {
    if header.len() > 60 {
        return None;
    }
    if matches!(header, "#" | "№" | "N°" | "Nº" | "N.º" | "N.") {
        return Some(Role::Other);
    }
    let name = plain(header.split('(').next().unwrap_or(header));
    let name = ["legal", "student", "pupil"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix).filter(|rest| among(GIVEN, rest) || among(SURNAME, rest)))
        .unwrap_or(&name);
    let roles: &[(&str, Role)] = match subject {
        Subject::Words => &[(WORD, Role::Entry), (CLUE, Role::Clue), (LEVEL, Role::Other)],
        Subject::Pupils => &[(NAME, Role::Entry), (GIVEN, Role::Given), (SURNAME, Role::Surname), (LEVEL, Role::Level)],
    };
    for (names, role) in roles {
        if among(names, name) {
            return Some(*role);
        }
    }
    if is_numbered_title(header) {
        return Some(Role::Entry);
    }
    let is_known = among(OTHER, name) || (subject == Subject::Pupils && among(GROUP, name));
    is_known.then_some(Role::Other)
}

/// For a header such as `Group` or `Table`, its place among those that name groups: the lower, the likelier.
pub(super) fn group_rank(header: &str) -> Option<usize> {
    // `Group 1` is a group, and not a column of them.
    if header.contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    let name = plain(header.split('(').next().unwrap_or(header));
    GROUP.split(' ').position(|known| known == name)
}

/// Whether the text is like `Week 3` or `Class 4B`, which is a title wherever it stands.
pub(super) fn is_numbered_title(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(word, number)| {
        number.len() <= 3
            && number.starts_with(|character: char| character.is_ascii_digit())
            && among(TITLE, &plain(word))
    })
}

/// Whether the text is like `Spelling words` or `unit 4 rivers`, which is a title when it stands first.
pub(super) fn reads_as_title(text: &str) -> bool {
    let is_marked = text.starts_with(char::is_uppercase) || text.contains(|character: char| character.is_ascii_digit());
    is_marked && text.contains(' ') && text.split(' ').take(12).any(|word| among(TITLE, &plain(word)))
}
