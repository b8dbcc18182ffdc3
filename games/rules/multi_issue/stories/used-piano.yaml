title: The used piano
story: >-
  A twenty-year-old upright piano is for sale. It has been played often and tuned every year, and
  has one scratch on the lid. The buyer has tried it and has a van waiting, so only the price is
  left to settle. Pianos of this make and age sell for $1,000 to $3,000. A point is a dollar.
parties:
  - name: Seller
    batna: 1400
    brief: >-
      You move to a fourth-floor flat on Saturday, and the piano cannot come. A dealer will collect
      it for $1,400, so any price above that is a gain. The buyer is the only person who answered
      your advertisement, and does not know it. Your points are the price.
  - name: Buyer
    batna: 700
    brief: >-
      Your child starts lessons next month, and you have put $3,000 aside. A shop has a piano just
      as good for $2,300, so any price below that is a gain. You have looked for six weeks and seen
      no other, which the seller does not know. Your points are what is left of the $3,000.
issues:
  - name: Price
    kind: price
    low: 1000
    high: 3000
    step: 25
    points: {Seller: [1000, 3000], Buyer: [2000, 0]}
