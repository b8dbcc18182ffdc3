title: The flat above the bakery
story: >-
  A bright one-bedroom flat above a bakery has just been repainted and stands empty. The viewing
  went well and the references are in order. Three things remain before the lease is signed: the
  rent, the length of the lease and the day the tenant moves in.
parties:
  - name: Tenant
    batna: 35
    brief: >-
      Your employer may move you to another city next year, and you dread paying for a flat that
      you have left, so a short lease matters most. Rent comes next. You are sleeping on a friend's
      sofa and would gladly move in at once, though you need not say so. Your alternative is a
      darker flat an hour from work.
  - name: Landlord
    batna: 40
    brief: >-
      The mortgage on the building has just gone up, so the rent matters most. A long lease would
      save you some trouble, but flats on this street let quickly. Every empty week costs you money,
      though you need not say so. Your alternative is an applicant with thin references who wants a
      discount.
issues:
  - name: Rent
    about: By the month. Similar flats nearby let for $1,200 to $1,700.
    kind: price
    low: 1200
    high: 1700
    step: 50
    points: {Tenant: [30, 0], Landlord: [0, 60]}
  - name: Lease
    options: [6 months, 12 months, 18 months, 24 months]
    points: {Tenant: [50, 38, 16, 0], Landlord: [0, 10, 16, 20]}
  - name: Move-in
    options: [This week, In a month, In two months]
    points: {Tenant: [20, 10, 0], Landlord: [20, 10, 0]}
