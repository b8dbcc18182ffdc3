title: Looking after Dad
story: >-
  Dad is 82, and has needed help every day since his fall in March. He wants to stay in his own home,
  and has asked his two children to work out how. The elder lives ten minutes away and has done
  nearly all of it. The younger lives three hours away, and holds the power of attorney for his
  money. Last week the elder asked to be repaid $6,000 from Dad's savings, the younger asked for
  receipts, and the call ended badly. Dad will go along with any plan that both support.
parties:
  - name: Younger sibling
    batna: 35
    brief: >-
      You heard of Dad's second fall nine days late, from a neighbour, and you lie awake wondering
      what else you don't know. A real say in his care matters most. Next, you fear that his savings
      won't last if he ever needs a nursing home. Weekends away are hard with two children, but they
      adore him and you could manage. You think he should stop driving, and dread raising it.
      Dad's papers say that you must account for every dollar, and you have sent $200 a month
      without thanks. You could freeze the account, or ask a court to appoint a guardian. With no
      deal, that is where this goes: slowly, and with Dad in the middle.
  - name: Elder sibling
    batna: 35
    brief: >-
      You have not had a weekend off since March, and last week you fell asleep at a red light. Rest
      matters most, and you are ashamed to say so. Next is a paid carer on weekdays, so that you can
      keep your job. The $6,000 is real, but mostly you want someone to notice. Being checked on
      from afar annoys you, though deciding alone is frightening. You think Dad should stop driving,
      and dread raising it. You both promised your mother to share this equally, and Dad named you
      to speak to his doctors. You could stop passing on news, or stop going round. With no deal,
      you carry on alone until you can't.
issues:
  - name: Weekends
    about: How often the younger sibling comes and takes over.
    options: [Holidays only, One a month, Two a month, Three a month]
    points: {Younger sibling: [15, 12, 8, 0], Elder sibling: [0, 18, 34, 40]}
  - name: Decisions
    about: Who has a say in Dad's care, besides Dad.
    options: [Elder decides, Elder sends news, A weekly call, Decided together]
    points: {Younger sibling: [0, 14, 30, 40], Elder sibling: [10, 9, 6, 0]}
  - name: Paid carer
    about: On weekdays, from Dad's savings.
    options: [None, Two mornings, Five mornings, Five full days]
    points: {Younger sibling: [20, 17, 11, 0], Elder sibling: [0, 11, 21, 25]}
  - name: Repayment
    about: To the elder sibling, for fuel, shopping and unpaid leave. About half has receipts.
    kind: price
    low: 0
    high: 6000
    step: 500
    points: {Younger sibling: [15, 0], Elder sibling: [0, 15]}
  - name: Driving
    about: Dad still drives to the shops.
    options: [Say nothing, Ask his doctor, Talk to him together]
    points: {Younger sibling: [0, 6, 10], Elder sibling: [0, 6, 10]}
