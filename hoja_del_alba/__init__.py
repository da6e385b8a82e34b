"""Hoja del Alba: one samurai against an endless stream of enemies."""
