"""The `hard` bot: the rules list its moves, and a model plays on from each, many games at a time.

The model holds an empire as a row of numbers. It is close to the rules, but never decides what is legal.
"""
