title: The booking system
story: >-
  A chain of dental clinics still takes its bookings by telephone, and has chosen a small software
  studio to build an online system. The work itself is agreed. The contract still needs a fee, a
  delivery date, an owner for the code and a way to train the reception staff.
parties:
  - name: Studio
    batna: 42
    brief: >-
      You want to sell this system to other clinics afterwards, so keeping the rights to the code
      matters even more than the fee. A rush would cost some overtime, but your team is free.
      Training by video saves you days of travel, and you expect the client to resist it. Without
      this contract you take on routine maintenance work.
  - name: Clinics
    batna: 36
    brief: >-
      Two new clinics open soon and your telephones are already jammed, so early delivery matters
      even more than the fee. Your lawyer would like to own the code, but you have no plans for it.
      Your staff work shifts and would rather learn by video, which you expect the studio to resist.
      Without this contract you rent a clumsy ready-made product.
issues:
  - name: Fee
    kind: price
    low: 40000
    high: 70000
    step: 1000
    points: {Studio: [0, 30], Clinics: [30, 0]}
  - name: Delivery
    options: [8 weeks, 12 weeks, 16 weeks, 20 weeks]
    points: {Studio: [0, 7, 12, 15], Clinics: [40, 29, 15, 0]}
  - name: Code
    about: Who may use and sell the software afterwards.
    options: [Studio owns it, Shared, Clinics own it]
    points: {Studio: [40, 22, 0], Clinics: [0, 9, 15]}
  - name: Training
    options: [By video, Mixed, On site]
    points: {Studio: [15, 8, 0], Clinics: [15, 8, 0]}
