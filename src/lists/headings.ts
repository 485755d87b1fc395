// What the headings of a table mean, in the box's languages. A heading is compared in small letters, without accents,
// digits or punctuation, and without the words in FILLERS. What is left must be a whole entry here, so "Parent first
// name" and "School name" name no child.

const HEADINGS = {
  firstName: `first, first name, first names, firstname, fname, f name, given, given name, given names, givenname, forename, fore name,
    forenames, christian name, first given name, first middle, first middle name, first middle names, preferred, preferred name,
    preferred first, preferred first name, preferred forename, chosen name, chosen forename, known as, goes by, nickname,
    prenom, prenoms, prenom usuel, prenom usage, nombre, nombres, primer nombre, nombre pila, vorname, vornamen, rufname`,
  lastName: `last, last name, lastname, lname, l name, surname, family, family name, familyname, last family name,
    preferred surname, preferred last name, nom famille, nom usage, apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, long name,
    langname, nachname, familienname`,
  wholeName: `name, names, full name, fullname, display name, sortable name, first last, first last name, first name last name,
    first name surname, last first, last first name, last first middle, last first mi, name last first, name first last,
    last name first name, lastfirst, surname forename, forename surname, surname first name, nom, noms, nom complet,
    nom prenom, noms prenoms, prenom nom, nombre completo, nombre apellido, nombre apellidos, nombres apellidos, apellido nombre,
    apellidos nombre, apellidos nombres, namen, vollstandiger name, name vorname, nachname vorname, vorname name,
    vorname nachname, vor nachname, anzeigename, schulername, schuelername`,
  level: `level, levels, difficulty, maze level, maze, label, nivel, dificultad, niveau, difficulte, stufe, schwierigkeit,
    schwierigkeitsgrad`,
  role: 'role, roles, type, user type, account type, position, rol, tipo, fonction, profil, rolle, funktion',
  question: `question, questions, question text, q, joke, jokes, setup, set up, riddle, riddles, clue, clues, front, term, prompt, text, card,
    cards, body, pregunta, preguntas, chiste, chistes, adivinanza, acertijo, pista, blague, blagues, devinette, devinettes,
    enigme, indice, recto, frage, fragen, witz, witze, ratsel, scherzfrage, vorderseite`,
  answer: `answer, answers, correct answer, correct answers, right answer, a, punchline, punchlines, punch line, delivery, back, definition, solution, respuesta, respuestas,
    solucion, reponse, reponses, verso, chute, antwort, antworten, losung, pointe, ruckseite`,
  word: `word, words, spelling, spellings, spelling word, spelling words, spelling list, word list, vocabulary, homophones,
    palabra, palabras,
    vocabulario, mot, mots, vocabulaire, wort, worter, lernworter`,
  language:
    'english, spanish, french, german, ingles, espanol, frances, aleman, anglais, espagnol, francais, allemand, englisch, spanisch, franzosisch, deutsch',
  other: `id, no, nr, num, number, identifier, sis id, upn, user, username, user name, login, password, email, e mail,
    email address, class, grade, year, room, group, section, gender, sex, age, dob, date birth, born, birthday, notes,
    score, address, phone, middle name, category, tags, curso, clase, grupo, correo, usuario, edad, numero, classe, sexe,
    courriel, identifiant, date naissance, klasse, benutzername, passwort, geburtsdatum, geschlecht`,
};

export type HeadingKind = keyof typeof HEADINGS;

/** By itself, each of these is a heading over whole names. */
const CHILDREN = `student, students, pupil, pupils, child, children, childs, learner, learners, kid, kids, guest, guests, alumno,
  alumna, alumnos, alumnas, alumnado, estudiante, estudiantes, eleve, eleves, enfant, enfants, etudiant, schuler, schulers, schueler,
  schulerin, schulerinnen, kind, kindes, kinder`;
const FILLERS =
  'legal, required, optional, of, the, and, s, de, del, d, du, l, la, el, y, et, des, der, und, in, innen';

function setOf(list: string): Set<string> {
  return new Set(list.split(/,\s+/));
}

const KINDS = new Map(
  Object.entries(HEADINGS).flatMap(([kind, list]) => [...setOf(list)].map((text) => [text, kind as HeadingKind])),
);
const CHILD_WORDS = setOf(CHILDREN);
const FILLER_WORDS = setOf(FILLERS);

/** Returns the words of a text in the form in which headings are compared. */
export function keyWords(text: string): string[] {
  const spaced = text.slice(0, 80).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+/gu) ?? []
  );
}

export function headingKind(cell: string | undefined): HeadingKind | undefined {
  // Spanish writes "Alumno/a". "Student 12" is a row, and "Apellido1" a heading.
  const words = keyWords((cell ?? '').replace(/[/(]as?\b/i, '')).filter((word) => !FILLER_WORDS.has(word));
  const rest = words.filter((word) => !CHILD_WORDS.has(word));
  const kind = rest.length === 0 && words.length > 0 ? 'wholeName' : KINDS.get(rest.join(' '));
  return /[\d#]/.test(cell ?? '') && kind !== 'lastName' && kind !== 'other' ? undefined : kind;
}

/** Whether a heading says that its names are children's, as "Child 1 name" does. */
export function namesAChild(cell: string): boolean {
  return /\b(child|enfant|kind|hij[oa])/i.test(cell) && /name|n[oó]m/i.test(cell);
}

export function putsSurnameFirst(heading: string): boolean {
  return /^(apellidos?|nom|nachname|surname|last)\b.*\b(nombres?|prenom|vorname|forename|first)/.test(
    keyWords(heading).join(' '),
  );
}

const NOT_CHILDREN =
  setOf(`points, points possible, max points, maximum, date, due date, average, class average, overall average,
  mean, median, highest, lowest, minimum, present, absent, late, reception, nursery, kindergarten, monday, tuesday, thursday,
  total, totals, total students, students, pupils, children, weight, muted, manual posting, test student, student test,
  test pupil, demo student, sample student, student demo, student sample, boys, girls, teacher, teachers, staff, class, fecha, puntos,
  puntos posibles, promedio, estudiante de prueba, de prueba estudiante, profesor, profesora, alumnos, moyenne, moyenne de la classe,
  points possibles, bareme, coefficient, eleve test, test eleve, etudiant test, test etudiant, enseignant, enseignante, eleves, filles, garcons,
  datum, punkte, mogliche punkte, durchschnitt, gesamt, summe, testschuler, testteilnehmer, lehrer, lehrerin, schuler`);

/** What a printed register has at its head and its foot: the school, the term, the grade and the page. */
const HEAD_OR_FOOT =
  / (school|academy|term|roster|register)$|(st|nd|rd|th) grade$|^(party|name) list$|^(school|ecole|colegio|ceip|grundschule) |^(page|pagina|seite)( of| de| sur| von)$|^(updated|printed)\b/;

/** Whether a name is that of a register's or a gradebook's own row, or of a made-up student. */
export function isNotAChild(name: string): boolean {
  const words = keyWords(name).join(' ');
  return NOT_CHILDREN.has(words) || HEAD_OR_FOOT.test(words) || /previewuser/i.test(name);
}

/** Whether a cell under a heading of the kind `role` is an adult's. */
export function isStaffRole(role: string): boolean {
  const adult =
    /\b(teacher|staff|faculty|instructor|admin\w*|aide|assistant|ta|tutor|principal|proctor|observer|designer|manager|parent|guardian|relative|profesora?|maestr[oa]|docente|enseignante?|professeure?|lehr\w+|trainer\w*|dozent\w*)\b/;
  return adult.test(keyWords(role).join(' '));
}

/** Whether a name has an adult's title before it. */
export function hasAdultsTitle(name: string): boolean {
  return /^(Mr|Mrs|Ms|Miss|Mx|Dr|Mme|Mlle|Madame|Monsieur|Sra?|Srta|Señora?|Herr|Frau)\.? \p{Lu}/u.test(name);
}

/** Whether a line ends a message, so that only its writer's name can follow. */
export function isSignOff(text: string): boolean {
  const closing =
    /^((many |with )?thanks|thank you|((best|kind|warm) )?(regards|wishes)|cheers|(yours )?sincerely|(muchas )?gracias|(un )?saludos?|merci|(bien )?cordialement|danke|vielen dank|(viele|liebe|beste|mit freundlichen) grüßen?)\b/i;
  return closing.test(text);
}

/** Whether a line is a list's title, such as "Class 4B" or "Week 4 spellings", or part of the email that it came in. */
export function isTitle(text: string): boolean {
  const numbered =
    /^(class|year|room|grade|group|form|period|week|list|unit|lesson|term|set|clase|curso|grupo|semana|lista|classe|groupe|semaine|liste|klasse|gruppe|woche)\b.{0,6}\d|\b(week|semana|semaine|woche) ?\d/i;
  const named =
    /['’]s class\b|\b(class|spelling|word|guest) (list|words|roster|register)\b|\bklassenliste\b|^(liste des|lista de) /i;
  const group = /^\p{L}+ (table|class|group|team|words)$|^(cp|ce[12]|cm[12])\b/iu;
  const greeting = /^(hi|hello|dear|hola|bonjour|hallo|liebe) |^sent from /i;
  return (
    text.endsWith(':') || isSignOff(text) || [numbered, named, group, greeting].some((pattern) => pattern.test(text))
  );
}
