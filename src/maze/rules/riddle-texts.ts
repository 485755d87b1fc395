// Codes store a place in these lists, and their false trails are made from all the answers. Only a question may change.

/** For each language, lines of a riddle, a bar and its answer. */
export const RIDDLES = {
  en: `
    I have hands, but I cannot clap.|CLOCK
    I have teeth, but I never bite.|COMB
    The more I dry, the wetter I get.|TOWEL
    I have many keys, but I open no door.|PIANO
    I am tall when young and short when old.|CANDLE
    You must break me before you can use me.|EGG
    I am full of holes, but I hold water.|SPONGE
    I have a neck, but no head.|BOTTLE
    I have one eye, but I cannot see.|NEEDLE
    I go up when the rain comes down.|UMBRELLA
    I follow you about on sunny days.|SHADOW
    I have four legs, but I cannot walk.|TABLE
    I run all day and never leave my bed.|RIVER
    I say back whatever you shout.|ECHO
    I have a tongue, but I cannot talk.|SHOE
    I carry my house on my back.|SNAIL
    Look at me and you see yourself.|MIRROR
    I have a thumb and fingers, but no bones.|GLOVE
    I travel the world in a corner.|STAMP
    I have towns but no houses, and seas but no water.|MAP
    I get shorter the more you write.|PENCIL
    I have a spine and tell stories.|BOOK
    I fall in winter and never get hurt.|SNOW
    I have bark, but I do not bite.|TREE
    You hear me blow, but you never see me.|WIND
    I wear stripes and look like a horse.|ZEBRA
    Bees make me, and bears love me.|HONEY
    I make you cry in the kitchen.|ONION
    I fly on a string, with no wings.|KITE
    I have eight legs and spin all day.|SPIDER
    I have seven colours and no end to touch.|RAINBOW
    I wear a yellow coat that monkeys peel.|BANANA
    I change my shape from night to night.|MOON
    The more you dig, the bigger I get.|HOLE
    I belong to you, but others use me more.|NAME
    I go up and down, but I never move.|STAIRS
    I am orange, and rabbits crunch me.|CARROT
    I cry rain, but I have no eyes.|CLOUD
    I wake the farm with no alarm.|ROOSTER
    I have a ring, but no finger.|BELL
    I was a tadpole, and now I hop.|FROG
    I lose my head each morning and get it back at night.|PILLOW
    I eat green grass and give white milk.|COW
    I cross the river and never get wet.|BRIDGE
    I am a fruit and a colour too.|ORANGE
    I stay awake all night and ask who.|OWL
    I have one hump or two.|CAMEL
    Fill me with breath, and keep pins away.|BALLOON
    I am water, but you can skate on me.|ICE
    Share me, and I am gone.|SECRET
    I let you look through a wall.|WINDOW
    I run on rails and never get tired.|TRAIN`,
  es: `
    Tengo agujas y no sé coser.|RELOJ
    Tengo dientes y no muerdo.|PEINE
    Cuanto más seco, más me mojo.|TOALLA
    Tengo teclas blancas y negras.|PIANO
    Nazco alta y muero bajita.|VELA
    Hay que romperme para usarme.|HUEVO
    Llena de agujeros, guardo el agua.|ESPONJA
    Tengo cuello, pero no cabeza.|BOTELLA
    Tengo un ojo y no veo.|AGUJA
    Me abro cuando llueve.|PARAGUAS
    Te sigo a todas partes si hace sol.|SOMBRA
    Tengo cuatro patas y no ando.|MESA
    Corro sin salir de mi lecho.|RÍO
    Repito todo lo que gritas.|ECO
    Tengo lengua y voy por el suelo.|ZAPATO
    Llevo la casa a cuestas.|CARACOL
    Si me miras, te ves.|ESPEJO
    Tengo cinco dedos y ningún hueso.|GUANTE
    Viajo por el mundo en una esquina.|SELLO
    Tengo mares sin agua y pueblos sin casas.|MAPA
    Cuanto más escribes, más encojo.|LÁPIZ
    Tengo hojas y no soy árbol.|LIBRO
    Caigo en invierno y no me hago daño.|NIEVE
    Tengo copa y no es para beber.|ÁRBOL
    Silbo sin boca y nadie me ve.|VIENTO
    Parezco un caballo en pijama.|CEBRA
    Me hacen las abejas y me buscan los osos.|MIEL
    Te hago llorar en la cocina.|CEBOLLA
    Vuelo sin alas, atada a un hilo.|COMETA
    Tengo ocho patas y tejo sin agujas.|ARAÑA
    Soy el rey y llevo melena.|LEÓN
    Soy amarillo y el mono me pela.|PLÁTANO
    Cada noche cambio de forma.|LUNA
    Cuanto más me quitas, más grande soy.|HOYO
    Soy tuyo, pero otros me usan más.|NOMBRE
    Subo y bajo sin moverme.|ESCALERA
    Cada primavera me quitan el abrigo.|OVEJA
    Lloro sin ojos y vuelo sin alas.|NUBE
    Despierto a toda la granja.|GALLO
    Vivo en la torre y hago tolón.|CAMPANA
    Fui renacuajo y ahora salto.|RANA
    De noche te sostengo la cabeza.|ALMOHADA
    Como hierba verde y doy leche blanca.|VACA
    Cruzo el río y no me mojo.|PUENTE
    Soy una fruta y también un color.|NARANJA
    Paso la noche con los ojos como platos.|BÚHO
    Cruzo el desierto con dos jorobas.|CAMELLO
    Engordo con aire y temo al alfiler.|GLOBO
    Soy agua, pero puedes patinar sobre mí.|HIELO
    Si me cuentas, ya no existo.|SECRETO
    Te dejo ver a través de la pared.|VENTANA
    Corro por la vía y no me canso.|TREN`,
  fr: `
    J’ai des aiguilles, mais je ne couds pas.|MONTRE
    J’ai des dents, mais je ne mords pas.|PEIGNE
    Je rétrécis à chaque bain.|SAVON
    J’ai des touches noires et blanches.|PIANO
    Jeune, je suis grande. Vieille, je suis petite.|BOUGIE
    Je donne des œufs et je picore.|POULE
    Pleine de trous, je garde l’eau.|ÉPONGE
    Je mange tes fautes.|GOMME
    J’ai un chas, mais il ne miaule pas.|AIGUILLE
    Je tombe du ciel et je mouille tout.|PLUIE
    Je te suis partout quand il fait beau.|OMBRE
    J’ai quatre pieds et je ne marche pas.|TABLE
    Je cours sans sortir de mon lit.|RIVIÈRE
    Je répète tout ce que tu cries.|ÉCHO
    Je saute dans les flaques à ton pied.|BOTTE
    Je porte ma maison sur mon dos.|ESCARGOT
    Regarde-moi, et tu te vois.|MIROIR
    J’ai cinq doigts et pas un os.|GANT
    Je fais le tour du monde dans un coin.|TIMBRE
    J’ai des mers sans eau et des villes sans maisons.|CARTE
    Plus tu écris, plus je rapetisse.|CRAYON
    J’ai des feuilles et je raconte des histoires.|LIVRE
    Je tombe en hiver sans me faire mal.|NEIGE
    Je me déshabille quand il fait froid.|ARBRE
    Je siffle sans bouche, et nul ne me voit.|VENT
    On dirait un cheval en pyjama.|ZÈBRE
    Les abeilles me font, les ours m’adorent.|MIEL
    Je te fais pleurer dans la cuisine.|OIGNON
    J’ai des ailes, mais pas de plumes.|AVION
    J’ai huit pattes et je tisse.|ARAIGNÉE
    Je suis le roi, et j’ai une crinière.|LION
    Je suis jaune, et le singe m’épluche.|BANANE
    Je suis parfois un croissant, mais on ne me mange pas.|LUNE
    Plus tu creuses, plus je grandis.|TROU
    Je suis à toi, mais les autres s’en servent plus.|PRÉNOM
    Je monte et je descends sans bouger.|ESCALIER
    Je suis orange, et le lapin me croque.|CAROTTE
    Je pleure sans yeux et je vole sans ailes.|NUAGE
    Je réveille toute la ferme.|COQ
    J’habite une tour et je fais ding dong.|CLOCHE
    J’ai un long cou et des taches.|GIRAFE
    La nuit, tu poses ta tête sur moi.|OREILLER
    Je mange de l’herbe verte et je donne du lait blanc.|VACHE
    Je traverse la rivière sans me mouiller.|PONT
    Je suis un fruit et une couleur.|ORANGE
    Je veille la nuit et je fais hou hou.|HIBOU
    Je traverse le désert avec deux bosses.|CHAMEAU
    Je grossis quand tu souffles.|BALLON
    Je suis de l’eau, mais tu patines sur moi.|GLACE
    Si tu me dis, je n’existe plus.|SECRET
    Je te laisse voir à travers le mur.|FENÊTRE
    Je roule sur des rails sans me fatiguer.|TRAIN`,
  de: `
    Ich gehe den ganzen Tag und komme nie vom Fleck.|UHR
    Ich habe Zähne und beiße nicht.|KAMM
    Je mehr ich trockne, desto nasser werde ich.|HANDTUCH
    Ich habe schwarze und weiße Tasten.|KLAVIER
    Jung bin ich groß, alt bin ich klein.|KERZE
    Ich lege Eier und gackere.|HUHN
    Ich bin voller Löcher und halte doch Wasser.|SCHWAMM
    Ich habe einen Hals, aber keinen Kopf.|FLASCHE
    Ich habe ein Öhr und höre nichts.|NADEL
    Wenn es regnet, gehe ich auf.|SCHIRM
    Bei Sonne folge ich dir überallhin.|SCHATTEN
    Ich habe vier Beine und kann nicht laufen.|TISCH
    Ich habe ein Bett und schlafe nie.|FLUSS
    Ich rufe zurück, was du rufst.|ECHO
    Ich habe eine Zunge und gehe mit dir.|SCHUH
    Ich trage mein Haus auf dem Rücken.|SCHNECKE
    Schau mich an, dann siehst du dich.|SPIEGEL
    Ich habe Stacheln und rolle mich ein.|IGEL
    Ich reise im Umschlag um die Welt.|BRIEF
    Ich habe Meere ohne Wasser und Städte ohne Häuser.|KARTE
    Je mehr du schreibst, desto kürzer werde ich.|STIFT
    Ich habe Blätter und bin kein Baum.|BUCH
    Ich falle im Winter und tue mir nicht weh.|SCHNEE
    Ich habe eine Krone und bin kein König.|BAUM
    Ich pfeife ohne Mund, und keiner sieht mich.|WIND
    Ich sehe aus wie ein Pferd im Schlafanzug.|ZEBRA
    Ich summe, steche und mache Süßes.|BIENE
    Ich habe sieben Häute und bringe dich zum Weinen.|ZWIEBEL
    Ich fliege ohne Flügel an der Schnur.|DRACHEN
    Ich habe acht Beine und webe ein Netz.|SPINNE
    Ich bin der König und trage eine Mähne.|LÖWE
    Ich bin gelb und krumm.|BANANE
    Mal bin ich rund, mal eine Sichel.|MOND
    Je mehr du wegnimmst, desto größer werde ich.|LOCH
    Ich gehöre dir, doch andere brauchen mich öfter.|NAME
    Ich gehe auf und ab und bewege mich nicht.|TREPPE
    Ich bin orange, und der Hase knabbert mich.|KAROTTE
    Ich weine ohne Augen und fliege ohne Flügel.|WOLKE
    Ich habe einen Kamm und kämme mich nie.|HAHN
    Ich wohne im Turm und mache bim bam.|GLOCKE
    Erst war ich Kaulquappe, jetzt hüpfe ich.|FROSCH
    Nachts legst du deinen Kopf auf mich.|KISSEN
    Ich fresse grünes Gras und gebe weiße Milch.|KUH
    Ich gehe über den Fluss und werde nicht nass.|BRÜCKE
    Ich bin eine Frucht und eine Farbe.|ORANGE
    Ich bin nachts wach und rufe huhu.|EULE
    Ich trage zwei Höcker durch die Wüste.|KAMEL
    Wenn du pustest, werde ich dick.|BALLON
    Ich bin Wasser, doch du kannst auf mir laufen.|EIS
    Ich habe einen Hut, aber keinen Kopf.|PILZ
    Mit mir kannst du durch die Wand sehen.|FENSTER
    Ich fahre auf Schienen und werde nie müde.|ZUG`,
};
