"""Results as people read them: numbers, sentences, marks for the stage, figures and code."""
