pico-8 cartridge
version 42
__lua__
reload(0x4300, 0, 1, "save.p8")
poke(0x4300, @0x4300 + 1) poke(1, @1 + 10)
cstore(0, 0x4300, 1, "save.p8") cstore(1, 1, 1)
