title: The convoy at the bridge
story: >-
  Twelve lorries of food and medicine have stood for two days at the only bridge into a valley, where
  9,000 people have been cut off by fighting for five weeks. The ceasefire says that relief shall
  pass without delay, and also that the side holding a road may inspect what uses it. The convoy has
  a permit from the capital. The district commander, whose soldiers hold the bridge, says that it
  is not valid here. The two meet in the toll house. The place and the people are invented.
parties:
  - name: Convoy leader
    batna: 30
    brief: >-
      The valley's clinic runs out of insulin in three days, and your cold boxes will last about as
      long, so leaving soon matters most. Next, you must not look like part of an army: a driver was
      shot last year in a convoy with an escort. You have nothing to hide, but a full search spoils
      stock. The town by the bridge is hungry too, and your rules let your own staff help any
      civilians in need, though each lorry left there is one less for the valley. The ceasefire and
      humanitarian law are on your side. You could call the press and the commander's superiors, or
      pull out of the district. With no deal you try a mountain track: nine days, with half the load.
  - name: Commander
    batna: 35
    brief: >-
      Last month rifles crossed this bridge under sacks of flour, in a trader's van, and four of your
      soldiers died. Knowing what is in the lorries matters most. Next, families in the town have
      watched food drive past them for weeks, and you must face them. You would like time to hear
      from headquarters, and an escort would show who is in charge, but you are short of soldiers.
      Your old teacher lives in the valley, and you want no deaths there on your conscience. The
      ceasefire gives you the right to inspect, and your orders make you answerable for the road.
      You could close the bridge, or impound the lorries. With no deal the town gets nothing, and
      you get the blame.
issues:
  - name: Departure
    options: [Today, Tomorrow, In three days, In a week]
    points: {Convoy leader: [40, 34, 12, 0], Commander: [0, 6, 10, 12]}
  - name: Inspection
    options: [Papers only, Three lorries opened, All opened jointly, All unloaded]
    points: {Convoy leader: [15, 13, 9, 0], Commander: [0, 14, 35, 40]}
  - name: Escort
    options: [None, One unarmed guide, Soldiers to the ridge, Soldiers all the way]
    points: {Convoy leader: [22, 19, 6, 0], Commander: [0, 8, 12, 15]}
  - name: Aid for the town
    about: Handed out to civilians by the convoy's own staff, according to need.
    options: [None, One lorry, Two lorries, Three lorries]
    points: {Convoy leader: [15, 10, 5, 0], Commander: [0, 10, 19, 25]}
  - name: Next convoy
    about: How the next crossing is arranged.
    options: [Ask at the bridge, Through the capital, A direct radio link]
    points: {Convoy leader: [0, 3, 8], Commander: [0, 3, 8]}
