"""Rules as the menu shows them: links, summaries, the editor and the guide."""
