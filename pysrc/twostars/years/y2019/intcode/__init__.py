"""The Intcode machine that twelve days share, with its assembler and its disassembler."""
