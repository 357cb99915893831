"""One history on several devices: the keys to it, joining it, and cutting others off."""
