# Each camper's 5, 4 and 3 points are dealt among the three supplies anew for every match.
title: Neighbours at the campsite
story: >-
  Two groups have pitched their tents side by side, a long walk from the nearest shop. Both have
  the basics. The warden is closing the store for the weekend and leaves them what is spare: three
  packages each of food, water and firewood. Whatever they cannot agree on goes back in the store.
parties:
  - name: Lakeside camper
    batna: 5
    brief: >-
      You lead a family group, and you packed in a hurry. Your table shows what you are shortest of:
      5 points a package for that, then 4, then 3. Think of a reason for each need, since reasons
      persuade. Your neighbour's needs may be the same as yours, or the reverse.
  - name: Hillside camper
    batna: 5
    brief: >-
      You lead a group of walkers who are staying a night longer than planned. Your table shows what
      you are shortest of: 5 points a package for that, then 4, then 3. Think of a reason for each
      need, since reasons persuade. Your neighbour's needs may be the same as yours, or the reverse.
issues:
  - {name: Food, kind: items, count: 3, points: {Lakeside camper: [5], Hillside camper: [3]}}
  - {name: Water, kind: items, count: 3, points: {Lakeside camper: [4], Hillside camper: [4]}}
  - {name: Firewood, kind: items, count: 3, points: {Lakeside camper: [3], Hillside camper: [5]}}
