//! The words that lists use about themselves, in the six languages, in others of Europe, and the commonest in the
//! languages of Asia that puzzles can be made in.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

/// Letters only, in lower case and without accents: the form that the words below are in.
pub fn plain(text: &str) -> String {
    let is_letter = |character: &char| character.is_alphabetic() && !"ºª".contains(*character);
    text.nfd().filter(is_letter).flat_map(char::to_lowercase).collect()
}

/// The first dozen words of a text, each plain.
pub fn plain_words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphabetic()).map(plain);
    words.filter(|word| !word.is_empty()).take(12).collect()
}

pub struct Words {
    spaced: &'static str,
    places: OnceLock<HashMap<Cow<'static, str>, usize>>,
}

impl Words {
    const fn new(spaced: &'static str) -> Self {
        Self { spaced, places: OnceLock::new() }
    }

    pub fn place(&self, word: &str) -> Option<usize> {
        // Korean and Hindi could not be read here in their plain form.
        let key = |word: &'static str| if word.is_ascii() { word.into() } else { plain(word).into() };
        self.places.get_or_init(|| self.spaced.split(' ').map(key).zip(0..).collect()).get(word).copied()
    }

    pub fn has(&self, word: &str) -> bool {
        self.place(word).is_some()
    }
}

pub static WORD: Words = Words::new(
    "word words wordlist term terms keyword keywords vocabulary vocab vocabularyword vocabularywords spelling \
    spellings spellingword spellingwords spellinglist answers palabra palabras termino vocabulario mot mots terme \
    vocabulaire wort worter woerter begriff begriffe vokabel vokabeln lernwort lernworter parola parole vocabolo \
    vocaboli palavra palavras termo woord woorden begrip ord glosor sana sanat słowo słowa słowko wyraz slovo slovicko \
    szo cuvant paraula kelime слово слова λεξη λεξεις מילה מילים الكلمة الكلمات शब्द คำศัพท์ 单词 词语 生词 単語 단어 낱말",
);
/// Headers of the words that are common spellings too.
pub static ANSWER: Words = Words::new(
    "answer entry front solution respuesta solucion anverso reponse recto antwort losung vorderseite termine risposta \
    soluzione fronte resposta frente antwoord svar odpowiedz",
);
pub static CLUE: Words = Words::new(
    "clue clues definition definitions meaning meanings means hint hints description translation question questions \
    explanation riddle back pista pistas definicion significado descripcion traduccion pregunta reverso indice sens \
    signification traduction devinette verso bedeutung hinweis erklarung beschreibung ubersetzung frage ruckseite \
    definizione significato indizio descrizione traduzione domanda retro definicao dica descricao traducao pergunta \
    betekenis omschrijving vertaling vraag betydelse betydning forklaring oversattning merkitys znaczenie definicja \
    tłumaczenie vyznam preklad jelentes definitie anlam значение определение перевод ορισμος \
    הגדרה פירוש תרגום المعنى التعريف الترجمة अर्थ ความหมาย 意思 释义 意味 뜻 의미",
);
pub static LANGUAGE: Words = Words::new(
    "english french spanish german italian portuguese dutch latin greek russian polish welsh irish swedish danish \
    norwegian finnish czech turkish ukrainian catalan ingles frances espanol castellano aleman italiano portugues \
    anglais francais espagnol allemand italien portugais neerlandais englisch franzosisch spanisch deutsch italienisch \
    portugiesisch latein russisch inglese francese spagnolo tedesco portoghese latino espanhol alemao engels frans \
    duits spaans nederlands svenska engelska dansk norsk engelsk suomi englanti polski angielski niemiecki cesky \
    anglicky cymraeg gaeilge catala русскии англиискии ελληνικα αγγλικα",
);
pub static NAME: Words = Words::new(
    "name names fullname displayname pupil pupils student students child children learner learners participant \
    attendee classlist register roster firstnamelastname firstnamesurname lastnamefirstname surnamefirstname \
    surnameforename firstandlastname lastfirst nombre nombres nombrecompleto nombreyapellidos nombreyapellido \
    apellidosynombre apellidosynombres apellidosnombre alumno alumna alumnoa alumnos estudiante estudiantes nom noms \
    nomcomplet nomprenom prenomnom nometprenom eleve eleves etudiant namen schuler schulerin schulerinnen schulername \
    vollstandigername namevorname nachnamevorname vornamenachname vorundnachname kind nome nomi nomecompleto \
    nomeecognome cognomeenome cognomenome nominativo alunno alunna alunni studente aluno aluna alunos naam \
    volledigenaam leerling leerlingen namn navn elev elever nimi oppilas imieinazwisko nazwiskoiimie uczen jmeno zak \
    nev tanulo nume alumne ogrenci adsoyad adısoyadı имя фио ученик ονομα ονοματεπωνυμο \
    שם שםמלא שםהתלמיד الاسم الإسم اسمالطالب नाम ชื่อนามสกุล 姓名 名字 氏名 名前 이름 성명",
);
pub static GIVEN: Words = Words::new(
    "firstname firstnames first givenname givennames given forename forenames christianname preferredname knownas \
    prenom prenoms vorname vornamen rufname nombredepila primernombre primeironome nomeproprio voornaam roepnaam \
    fornamn fornavn etunimi imie imiona krestnijmeno keresztnev utonev prenume adı שםפרטי الاسمالأول ชื่อ",
);
pub static PARTICLE: Words = Words::new("tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels namenszusatz");
pub static SURNAME: Words = Words::new(
    "lastname last surname surnames familyname secondname longname apellido apellidos primerapellido segundoapellido \
    apellidopaterno apellidomaterno nomdefamille nachname familienname langname cognome sobrenome apelido apelidos \
    ultimonome achternaam familienaam efternamn efternavn etternavn sukunimi nazwisko prijmeni priezvisko priimek \
    prezime vezeteknev numedefamilie cognom cognoms soyad soyadı фамилия прізвище επωνυμο שםמשפחה اسمالعائلة นามสกุล",
);
/// What a longer header adds without changing its sense: `Student's legal first name`, `Nom de l'élève`.
pub static OF_THE_PUPIL: Words = Words::new(
    "s of the legal preferred student students pupil pupils child childs children learner participant de du l d la \
    eleve eleves enfant del alumno alumna a estudiante des der kindes kind schuler schulers schulerin in dell dello \
    alunno alunna studente do da aluno aluna van leerling elev elevens ucznia",
);
pub static LEVEL: Words = Words::new(
    "level levels difficulty puzzlelevel difficultylevel nivel dificultad niveau difficulte schwierigkeit \
    schwierigkeitsgrad livello difficolta dificuldade niva poziom taso",
);
/// The likeliest first, for a list that has several.
pub static GROUP: Words = Words::new(
    "group groups groupname grupo grupos groupe groupes gruppe gruppen gruppo gruppi grupp grupa ryhma skupina \
    abilitygroup spellinggroup readinggroup mathsgroup mathgroup lerngruppe set mathsset team equipo equipe squadra \
    equipa table tablegroup mesa ilot tisch tischgruppe gruppentisch tavolo \
    קבוצה المجموعة समूह กลุ่ม 组 小组 グループ 모둠",
);
pub static ROLE: Words = Words::new("role roles rol rolle ruolo funcao papel");
pub static STAFF: Words = Words::new(
    "teacher instructor organizer organiser host profesor profesora docente organizador enseignant enseignante \
    professeur organisateur lehrer lehrerin lehrkraft organisator insegnante organizzatore professor professora docent",
);
/// Known to be headers, and of no use here.
pub static OTHER: Words = Words::new(
    "no nr num number numero nummer id studentid pupilid upn class classe clase klasse klas klass turma form year \
    grade group grupo groupe gruppe gruppo set email gender sex age dob dateofbirth birthday date notes note comment \
    comments example sentence examplesentence partofspeech category topic unit week lesson chapter page tags \
    middlename lektion lecon leccion lezione licao exemple ejemplo beispiel esempio exemplo",
);
/// In a class list, a header with one of these is not over the pupils' names: `Parent name`, `Nom d'usage`.
pub static NOT_THE_NAME: Words = Words::new(
    "id number email mail address login user username userid account password parent guardian contact mother father \
    tutor school course section class meeting date birth birthdate time join duration phone middle score points \
    usage naissance identifiant responsable sexe courriel usuario correo fecha nacimiento sexo benutzername \
    anmeldename geburtsdatum geschlecht utente matricola nascita sesso nascimento geboortedatum geslacht",
);
/// Words that make a line a title.
pub static TITLE: Words = Words::new(
    "spelling spellings words wordlist list vocabulary vocab keywords week unit lesson chapter topic term year grade \
    class group period room homework register roster pupils students names palabras lista vocabulario semana unidad \
    leccion tema clase grupo curso alumnos mots liste vocabulaire semaine unite lecon chapitre classe groupe eleves \
    worter lernworter wortliste vokabeln woche einheit lektion kapitel thema klasse klassenliste gruppe parole elenco \
    settimana unita lezione capitolo gruppo alunni palavras unidade licao turma alunos",
);
/// What a gradebook or a report calls a row that is no pupil.
pub static SUMMARY: Words = Words::new(
    "total totals subtotal sum average averages avg mean median minimum maximum highest lowest deviation count points \
    score scores date weight weighting printed generated exported updated students pupils promedio media suma puntos \
    puntuacion fecha alumnos estudiantes moyenne moyennes mediane somme effectif bareme coefficient coef eleves summe \
    gesamt insgesamt durchschnitt klassendurchschnitt mittelwert anzahl punkte punktzahl datum schuler totale somma \
    punti punteggio data alunni soma pontos pontuacao alunos totaal gemiddelde aantal punten leerlingen summa totalt \
    medel gennemsnit gjennomsnitt keskiarvo yhteensa razem srednia celkem prumer итого среднее συνολο",
);
/// The other words of such a row. `Max` alone is a pupil.
pub static WITH_SUMMARY: Words = Words::new(
    "possible class group overall grand max min out of on at by in due number no standard std last marks grade \
    available boys girls am pm de du des la le les d l classe groupe generale general nombre note posibles possibles \
    del clase grupo maxima maximale mogliche der klasse della possibili da turma possiveis klas",
);
/// The stand-in pupil of Canvas and other gradebooks, and the foot of a printed page.
pub static NO_PUPIL: Words = Words::new("teststudent studenttest pageof pagesur seitevon paginade paginadi");
/// School years that have no digit in their name.
pub static SCHOOL_YEAR: Words = Words::new(
    "reception nursery kindergarten prek primary secondary freshman sophomore junior senior maternelle sixieme \
    cinquieme quatrieme troisieme seconde premiere terminale infantil primaria secundaria primero segundo tercero \
    cuarto quinto sexto prima seconda terza quarta quinta grundschule fundamental havo vmbo",
);
/// Names of sheets that are about the list.
pub static ABOUT: Words = Words::new(
    "notes note readme instructions info information about cover help contents settings notas instrucciones portada \
    consignes notice lisezmoi hinweise anleitung notizen deckblatt istruzioni leggimi instrucoes toelichting",
);
/// What stands before a word in a vocabulary list, and does not make it a phrase.
pub static ARTICLE: Words = Words::new("the to el la los las le les der die das il lo gli o os de het");
/// Words of sentences, which a row of spellings seldom has.
pub static LINKING: Words = Words::new(
    "a an the of in on at to with for is are it that and or de du des la le les un une qui el los en que y der die das \
    ein eine und mit ist il di che e o um uma com",
);
