title: Three months behind
story: >-
  A tenant of six years, who had never paid late, lost a job in the autumn and now owes three
  months' rent: $3,600. The boiler failed in November, and has worked only now and then since. The
  landlord, who owns this one flat, has sent a formal demand. The tenant has answered with
  photographs of mould. A hearing is four months off, and they have agreed to talk first.
parties:
  - name: Tenant
    batna: 30
    brief: >-
      Your daughter sits her final exams in eleven months, and a move would mean a new school.
      Staying matters most. You start a new job on Monday, on less pay, so you need time to repay.
      Your sister could lend you something now, though you hate to ask. The cold is bad for your
      daughter's asthma. The lease obliges the landlord to keep the heating working, and an adviser
      thinks that a court might take a quarter off the debt. You could call the housing inspector,
      or pay nothing until the hearing. With no deal you will probably have to leave in mid-year,
      with a judgment against your name.
  - name: Landlord
    batna: 35
    brief: >-
      The rent is your pension. You have missed a mortgage payment, and the bank wants to see money
      this month, so cash now matters most. You put off the boiler because you could not pay for it,
      and are embarrassed. You have just learned that a grant will cover it, and damp is harming the
      walls. You have thought of selling, but not soon, and you liked this tenant. The lease says
      that rent is due in full whatever the repairs, and lets you end it after two missed months.
      You could file for eviction, and refuse a reference. With no deal you get the flat back after
      four months and a lawyer's bill, and probably never see the money.
issues:
  - name: Paid this week
    about: A first payment toward the debt.
    options: [Nothing, $400, $800, "$1,200"]
    points: {Tenant: [15, 12, 7, 0], Landlord: [0, 16, 32, 40]}
  - name: Written off
    about: Taken off the debt, for the months without heat.
    kind: price
    low: 0
    high: 1500
    step: 100
    points: {Tenant: [0, 15], Landlord: [15, 0]}
  - name: Time to repay
    about: For the rest, on top of the rent.
    options: [3 months, 6 months, 12 months, 18 months]
    points: {Tenant: [0, 11, 21, 25], Landlord: [20, 17, 11, 0]}
  - name: Tenancy
    about: How long the tenant may stay, if the payments are kept up.
    options: [Two months, Six months, One year, Two years]
    points: {Tenant: [0, 10, 31, 35], Landlord: [15, 13, 9, 0]}
  - name: Boiler
    options: [Left for now, Patched, Replaced this month]
    points: {Tenant: [0, 5, 10], Landlord: [0, 4, 10]}
