"""What the Moth says, by temper and occasion. `page/model/banter.py` says when.

Drowsy is half asleep, dusk is a courteous guest, and midnight is brief. No line speaks of a card
that is still to be played, and each must fit its bubble on a phone.
"""

LONGEST = 60
QUOTED = "“{line}”"
SAYS = "The Moth says: {line}"

LINES = {
    "drowsy": {
        "greeting": "Oh! Is it evening already? You go first, dear.",
        "own dragon": "Up you get, Verdi. If I must, so must you.",
        "your dragon": "A dragon! I hope it doesn’t snore.",
        "own dragon felled": "My dragon! And he made such a warm pillow.",
        "your dragon felled": "Was that your dragon? Oh, I am sorry.",
        "both felled": "Both off to bed. How sensible.",
        "yours felled": "Did I do that? I was only stretching.",
        "own felled": "Oh dear. I only closed one eye.",
        "own field empty": "Where has everybody gone?",
        "own light dimmed": "Ooh. That nearly woke me up.",
        "own light low": "It’s getting dark. Lovely for a nap, mind.",
        "your light dimmed": "Just turning your lamp down a little.",
        "your light low": "Your grove looks ever so sleepy.",
        "your lighting": "So bright! Five more minutes…",
        "your mending": "All tucked in. That’s nice.",
        "your thorn": "Mind the prickles! Too late.",
        "your field full": "One, two, three… like counting sheep.",
        "last turn": "No cards left to draw. Nearly bedtime.",
        "won": "I won? Do wake me for the next one.",
        "lost": "Beautifully done. I shall dream about it.",
    },
    "dusk": {
        "greeting": "Good evening, Keeper. Do go first.",
        "own dragon": "May I introduce Verdi?",
        "your dragon": "Ah, you have brought a dragon. How thoughtful.",
        "own dragon felled": "My dragon! That was very neatly done.",
        "your dragon felled": "A fine dragon. I shall send flowers.",
        "both felled": "One of yours for one of mine. Quite fair.",
        "yours felled": "Do forgive me. It was in the way.",
        "own felled": "Well struck. I did not enjoy it at all.",
        "own field empty": "I seem to be dining alone.",
        "own light dimmed": "Oh! You have singed my best wing.",
        "own light low": "Is it dim in here, or is it only me?",
        "your light dimmed": "Evening is drawing in, I find.",
        "your light low": "Your lanterns are flickering, Keeper.",
        "your lighting": "What a lovely light. I mustn’t stare.",
        "your mending": "You look after your friends. I approve.",
        "your thorn": "I do wish people would knock.",
        "your field full": "Three guests! I should have brought more cups.",
        "last turn": "The decks are bare. One last dance?",
        "won": "A delightful game. Shall we go again?",
        "lost": "The grove is yours, and deservedly.",
    },
    "midnight": {
        "greeting": "I have been awake for hours. Begin.",
        "own dragon": "Verdi. Rise.",
        "your dragon": "There is your dragon. I was counting.",
        "own dragon felled": "My dragon. I shall remember that.",
        "your dragon felled": "Even dragons set, Keeper.",
        "both felled": "One for one. Noted.",
        "yours felled": "One star fewer.",
        "own felled": "Precise. Good.",
        "own field empty": "An empty field. How quiet.",
        "own light dimmed": "You reached me. Few do.",
        "own light low": "This was not in my sums.",
        "your light dimmed": "The dark comes a step closer.",
        "your light low": "It is very nearly twelve, Keeper.",
        "your lighting": "A brave little flame.",
        "your mending": "Mended. I shall count again.",
        "your thorn": "Sharp. I like sharp.",
        "your field full": "A full field. Now it is interesting.",
        "last turn": "The last chime. Make it count.",
        "won": "You made me think. Come back and do it again.",
        "lost": "Beaten at midnight! I am off to tell the moon.",
    },
}
