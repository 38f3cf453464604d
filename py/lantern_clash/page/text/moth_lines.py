"""What the Moth says, by temper and occasion. `page/model/banter.py` says when.

Drowsy is half asleep, dusk is a courteous guest, and midnight is brief. No line speaks of a card
that is still to be played, and each must fit its bubble on a phone.
"""

from lantern_clash.phrases import Phrase

LONGEST = 60
QUOTED = Phrase("“{line}”")
SAYS = Phrase("The Moth says: {line}")

# Translators: The Moth speaks to the player, in at most 60 letters. “Own” is the Moth's.
LINES = {
    "drowsy": {
        "greeting": Phrase("Oh! Is it evening already? You go first, dear."),
        "own dragon": Phrase("Up you get, Verdi. If I must, so must you."),
        "your dragon": Phrase("A dragon! I hope it doesn’t snore."),
        "own dragon felled": Phrase("My dragon! And he made such a warm pillow."),
        "your dragon felled": Phrase("Was that your dragon? Oh, I am sorry."),
        "both felled": Phrase("Both off to bed. How sensible."),
        "yours felled": Phrase("Did I do that? I was only stretching."),
        "own felled": Phrase("Oh dear. I only closed one eye."),
        "own field empty": Phrase("Where has everybody gone?"),
        "own light dimmed": Phrase("Ooh. That nearly woke me up."),
        "own light low": Phrase("It’s getting dark. Lovely for a nap, mind."),
        "your light dimmed": Phrase("Just turning your lamp down a little."),
        "your light low": Phrase("Your grove looks ever so sleepy."),
        "your lighting": Phrase("So bright! Five more minutes…"),
        "your mending": Phrase("All tucked in. That’s nice."),
        "your thorn": Phrase("Mind the prickles! Too late."),
        "your field full": Phrase("One, two, three… like counting sheep."),
        "last turn": Phrase("No cards left to draw. Nearly bedtime."),
        "won": Phrase("I won? Do wake me for the next one."),
        "lost": Phrase("Beautifully done. I shall dream about it."),
    },
    "dusk": {
        "greeting": Phrase("Good evening, Keeper. Do go first."),
        "own dragon": Phrase("May I introduce Verdi?"),
        "your dragon": Phrase("Ah, you have brought a dragon. How thoughtful."),
        "own dragon felled": Phrase("My dragon! That was very neatly done."),
        "your dragon felled": Phrase("A fine dragon. I shall send flowers."),
        "both felled": Phrase("One of yours for one of mine. Quite fair."),
        "yours felled": Phrase("Do forgive me. It was in the way."),
        "own felled": Phrase("Well struck. I did not enjoy it at all."),
        "own field empty": Phrase("I seem to be dining alone."),
        "own light dimmed": Phrase("Oh! You have singed my best wing."),
        "own light low": Phrase("Is it dim in here, or is it only me?"),
        "your light dimmed": Phrase("Evening is drawing in, I find."),
        "your light low": Phrase("Your lanterns are flickering, Keeper."),
        "your lighting": Phrase("What a lovely light. I mustn’t stare."),
        "your mending": Phrase("You look after your friends. I approve."),
        "your thorn": Phrase("I do wish people would knock."),
        "your field full": Phrase("Three guests! I should have brought more cups."),
        "last turn": Phrase("The decks are bare. One last dance?"),
        "won": Phrase("A delightful game. Shall we go again?"),
        "lost": Phrase("The grove is yours, and deservedly."),
    },
    "midnight": {
        "greeting": Phrase("I have been awake for hours. Begin."),
        "own dragon": Phrase("Verdi. Rise."),
        "your dragon": Phrase("There is your dragon. I was counting."),
        "own dragon felled": Phrase("My dragon. I shall remember that."),
        "your dragon felled": Phrase("Even dragons set, Keeper."),
        "both felled": Phrase("One for one. Noted."),
        "yours felled": Phrase("One star fewer."),
        "own felled": Phrase("Precise. Good."),
        "own field empty": Phrase("An empty field. How quiet."),
        "own light dimmed": Phrase("You reached me. Few do."),
        "own light low": Phrase("This was not in my sums."),
        "your light dimmed": Phrase("The dark comes a step closer."),
        "your light low": Phrase("It is very nearly twelve, Keeper."),
        "your lighting": Phrase("A brave little flame."),
        "your mending": Phrase("Mended. I shall count again."),
        "your thorn": Phrase("Sharp. I like sharp."),
        "your field full": Phrase("A full field. Now it is interesting."),
        "last turn": Phrase("The last chime. Make it count."),
        "won": Phrase("You made me think. Come back and do it again."),
        "lost": Phrase("Beaten at midnight! I am off to tell the moon."),
    },
}
