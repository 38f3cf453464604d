"""Every sentence that the player reads or hears, apart from those in the markup."""
