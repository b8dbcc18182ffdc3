title: The job offer
story: >-
  After three interviews, a maker of wind turbines wants to hire a data analyst, and the candidate
  wants the job. Analysts with this experience earn $70,000 to $95,000. The two now meet to settle
  the package, and both know that they will work together afterwards.
parties:
  - name: Candidate
    batna: 44
    brief: >-
      You look after a parent for part of each week, so days at home matter as much as salary.
      A bonus would clear the last of a loan. You had planned a long trip before starting, but could
      give it up. You would love the forecasting team, and fear that everyone asks for it. You hold
      a duller offer from an insurer.
  - name: Employer
    batna: 38
    brief: >-
      An analyst leaves in two weeks with an audit ahead, so an early start matters most. Salary
      sets a precedent for the whole department, while a bonus comes from a fund that is otherwise
      lost. You mildly prefer people in the office. Forecasting is short of staff, and you fear that
      nobody wants it. Your second choice would need months of training.
issues:
  - name: Salary
    kind: price
    low: 70000
    high: 95000
    step: 1000
    points: {Candidate: [0, 30], Employer: [30, 0]}
  - name: Bonus
    about: Paid once, on signing.
    options: [None, "$3,000", "$6,000"]
    points: {Candidate: [0, 9, 16], Employer: [8, 4, 0]}
  - name: Days at home
    about: In each week.
    options: [None, One, Two, Three]
    points: {Candidate: [0, 12, 23, 30], Employer: [14, 11, 7, 0]}
  - name: Start
    options: [In two weeks, In six weeks, In three months]
    points: {Candidate: [0, 6, 10], Employer: [34, 18, 0]}
  - name: Team
    options: [Forecasting, Maintenance, Sales]
    points: {Candidate: [14, 6, 0], Employer: [14, 7, 0]}
