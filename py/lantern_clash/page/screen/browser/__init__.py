"""The browser’s services: storage, the clock, history, timers, files, the network and the host."""
