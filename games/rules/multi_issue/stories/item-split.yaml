# The counts and the values are drawn anew for every match.
title: The last box of the fair
story: >-
  The school fair is over, and one box of books, hats and balls is unsold. The two volunteers who
  stayed to clear up may keep it, if they can agree how to divide it. Otherwise it goes to the
  charity shop. The whole box is worth 10 points to each of them, but not for the same things.
parties:
  - name: Stallholder
    batna: 0
    brief: >-
      You stood behind this box all day, and know just what you would take home. Some of it may be
      worth nothing to you, but everything is worth something to one of you, so give nothing away
      without asking for something back.
  - name: Organiser
    batna: 0
    brief: >-
      You ran the fair, and have had your eye on this box since the morning. At least one kind of
      thing in it is wanted by you both. Find out which before you show what you could do without.
issues:
  - {name: Books, kind: items, count: 3, points: {Stallholder: [2], Organiser: [0]}}
  - {name: Hats, kind: items, count: 2, points: {Stallholder: [1], Organiser: [3]}}
  - {name: Balls, kind: items, count: 1, points: {Stallholder: [2], Organiser: [4]}}
