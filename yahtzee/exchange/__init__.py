"""Games to and from outside: one writer, one reader, and one way in.

A backup, what one phone sends to another and a phone's sync all end in `receiving.Receiver`.
"""
