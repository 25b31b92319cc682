# Worked steps for a coin with a Beta prior. The first pattern that matches is used.

- of: update(Beta(a, b), tosses(h, t))
  let:
    data: tosses(h, t)
  hint: Multiply the prior by the likelihood, and see what each count does to the exponents.
  text: |
    A Beta prior is conjugate to this likelihood: the number of << outcomes[0].many >> is added to its first parameter,
    and the number of << outcomes[1].many >> to its second. With << data >>, the posterior is
    $$\mathrm{Beta}(a + h,\ b + t) = \mathrm{Beta}\left(<< a >> + << h >>,\ << b >> + << t >>\right) = << result >>.$$

- of: observed(Beta(a, b), Beta(A, B))
  let:
    h: A - a
    t: B - b
  hint: Write down how the posterior's parameters come from the prior's and the counts, then solve for the counts.
  text: |
    Updating turns $\mathrm{Beta}(a, b)$ into $\mathrm{Beta}(a + h,\ b + t)$, so each count is the rise in its parameter:
    $$h = << A | operand >> - << a | operand >> = << h >>, \qquad t = << B | operand >> - << b | operand >> = << t >>.$$
    The data held << result >>. Their order cannot be recovered.

- of: recover_prior(Beta(A, B), tosses(h, t))
  hint: Write down how the posterior's parameters come from the prior's and the counts, then solve for the prior's.
  text: |
    Updating adds each count to its parameter, so the prior is the posterior with the counts taken off:
    $$\mathrm{Beta}\left(<< A >> - << h | operand >>,\ << B >> - << t | operand >>\right) = << result >>.$$

- of: mle(tosses(h, t))
  hint: The maximum likelihood estimate makes the data as probable as they can be. The prior plays no part in it.
  text: |
    The likelihood $\theta^{h}(1-\theta)^{t}$ is largest at the observed share of << outcomes[0].many >>:
    $$\hat\theta_{\mathrm{MLE}} = \frac{h}{h + t} = \frac{<< h >>}{<< h >> + << t >>} = << result | approx >>.$$

- of: likelihood(tosses(h, t), p)
  let:
    q: 1 - p
  hint: Once the bias is given, the trials are independent, so their probabilities multiply.
  text: |
    Given $\theta$, the trials are independent, so one particular sequence has probability
    $$\theta^{h}(1-\theta)^{t} = \left(<< p >>\right)^{<< h >>} \left(<< q >>\right)^{<< t >>} = << result | approx >>.$$

- of: pooled(tosses(h, t), tosses(i, j))
  hint: Only the totals of each outcome matter.
  text: |
    The two batches hold $<< h >> + << i >>$ << outcomes[0].many >> and $<< t >> + << j >>$ << outcomes[1].many >>: in all, << result >>.

- of: orderings(tosses(h, t))
  let:
    n: h + t
  hint: Count the ways to choose which of the trials had the first outcome.
  text: |
    A sequence is fixed by the places of its << outcomes[0].many >>, so the number of sequences is
    $$\binom{h + t}{h} = \binom{<< n >>}{<< h >>} = << result >>.$$

- of: mode(Beta(A, B))
  when: has_peak(Beta(A, B))
  let:
    top: A - 1
    bottom: A + B - 2
    reduces: whole(bottom) and denominator(result) != bottom
  hint: The mode, which for a posterior is the MAP estimate, is where the density peaks.
  text: |
    The mode, which for a posterior is the MAP estimate, is where the density peaks. For $\mathrm{Beta}(A, B)$ with $A > 1$ and $B > 1$, that is
    $$\frac{A - 1}{A + B - 2} = \frac{<< A >> - 1}{<< A >> + << B >> - 2}<% if reduces %> = \frac{<< top >>}{<< bottom >>}<% endif %> = << result | approx >>.$$

- of: mode(Beta(A, B))
  let:
    i: A - 1
    j: B - 1
    unbounded: min(if(symbolic(A), 1, A), if(symbolic(B), 1, B)) < 1
  hint: Sketch the density before you use a formula. Does it peak inside the interval?
  text: |
    The usual formula $(A - 1)/(A + B - 2)$ is for a peak inside the interval, which needs $A > 1$ and $B > 1$.
    Here the density is proportional to $\theta^{<< i >>}(1-\theta)^{<< j >>}$, which
    <% if result == 0 %>falls<% else %>rises<% endif %> all the way from $0$ to $1$. So the mode is at the end, $\theta = << result >>$<% if unbounded %>,
    where the density is unbounded<% endif %>.

- of: mean(Beta(A, B))
  hint: The mean of a Beta distribution is its first parameter's share of the two together.
  text: |
    The mean of $\mathrm{Beta}(A, B)$ is
    $$\frac{A}{A + B} = \frac{<< A >>}{<< A >> + << B >>} = << result | approx >>.$$

- of: variance(Beta(A, B))
  let:
    S: A + B
    T: A + B + 1
  hint: A Beta's variance is its mean, times one minus its mean, over one more than the sum of its parameters.
  text: |
    The variance of $\mathrm{Beta}(A, B)$ is
    $$\frac{AB}{(A + B)^2 (A + B + 1)} = \frac{<< A | operand >> \cdot << B | operand >>}{<< S | bracketed >>^2 \cdot << T | operand >>} = << result | approx >>.$$

- of: sd(Beta(A, B))
  let:
    S: A + B
    T: A + B + 1
  hint: Find the variance first. The standard deviation is its square root.
  text: |
    The standard deviation of $\mathrm{Beta}(A, B)$ is the square root of its variance:
    $$\sqrt{\frac{AB}{(A + B)^2 (A + B + 1)}} = \sqrt{\frac{<< A | operand >> \cdot << B | operand >>}{<< S | bracketed >>^2 \cdot << T | operand >>}} = << result | approx >>.$$

- of: strength(Beta(A, B))
  hint: Think of the parameters as counts of trials already seen.
  text: |
    The strength of a Beta distribution is the sum of its parameters: $<< A >> + << B >> = << result >>$.

- of: prior_weight(Beta(a, b), tosses(h, t))
  let:
    s: a + b
    n: h + t
  hint: Split the posterior mean into a multiple of the prior mean and a multiple of the observed share.
  text: |
    With $n = h + t$ trials, the posterior mean splits as
    $$\frac{a + h}{a + b + n} = \frac{a + b}{a + b + n} \cdot \frac{a}{a + b} + \frac{n}{a + b + n} \cdot \frac{h}{n},$$
    so the weight on the prior mean is
    $$\frac{a + b}{a + b + n} = \frac{<< s >>}{<< s >> + << n >>} = << result | approx >>.$$

- of: evidence(Beta(a, b), tosses(h, t))
  when: whole(a) and whole(b) and whole(h) and whole(t)
  let:
    A: a + h
    B: b + t
    i: a - 1
    j: b - 1
    k: a + b - 1
    I: a + h - 1
    J: b + t - 1
    K: a + b + h + t - 1
    is_short: h + t > 0 and h + t <= 10
    trials: range(1, min(h + t, 10))
    tops: if(trials <= h, a + trials - 1, b + trials - h - 1)
    bottoms: a + b + trials - 1
  hint: Average the likelihood over the prior. The integral is a Beta function, and the prior's own constant stays.
  text: |
    The probability of one particular sequence is the likelihood averaged over the prior. For whole numbers,
    $B(x, y) = (x-1)!\,(y-1)!/(x+y-1)!$, so
    $$\frac{B(a + h,\ b + t)}{B(a, b)} = \frac{B(<< A >>, << B >>)}{B(<< a >>, << b >>)} = \frac{<< I >>!\,<< J >>!}{<< K >>!} \cdot \frac{<< k >>!}{<< i >>!\,<< j >>!}<% if not is_short %> = << result | approx >><% endif %>.$$
    <% if is_short %>Cancelling leaves one factor above and one below for each trial:
    $$\frac{<< tops | join(" \\cdot ") >>}{<< bottoms | join(" \\cdot ") >>} = << result | approx >>.$$<% endif %>

- of: evidence(Beta(a, b), tosses(h, t))
  when: not symbolic(a, b, h, t) and h + t > 0 and h + t <= 8
  let:
    tops: if(range(1, h + t) <= h, a + range(1, h + t) - 1, b + range(1, h + t) - h - 1)
    bottoms: a + b + range(1, h + t) - 1
  hint: Take the trials one at a time, updating after each, and multiply their probabilities.
  text: |
    The probability of one particular sequence is $B(a + h,\ b + t)/B(a, b)$. Since $\Gamma(x + 1) = x\,\Gamma(x)$, the
    Gamma functions cancel and leave one factor for each trial:
    $$<% for top, bottom in zip(tops, bottoms) %>\frac{<< top >>}{<< bottom >>}<% if not loop.last %> \cdot <% endif %><% endfor %> = << result | approx >>.$$

- of: evidence(Beta(a, b), tosses(h, t))
  let:
    A: a + h
    B: b + t
    numbers: not symbolic(a, b, h, t)
  hint: Average the likelihood over the prior. The integral is a Beta function, and the prior's own constant stays.
  text: |
    The probability of one particular sequence is the likelihood averaged over the prior:
    $$\int_0^1 \theta^{<< h >>}(1-\theta)^{<< t >>}\,\frac{\theta^{<< a >> - 1}(1-\theta)^{<< b >> - 1}}{B(<< a >>, << b >>)}\,\mathrm{d}\theta = <% if numbers %>\frac{B(<< A >>, << B >>)}{B(<< a >>, << b >>)} = <% endif %><< result | approx >>.$$

- of: predictive(Beta(A, B), tosses(1, 0))
  hint: The chance of the next outcome is the bias averaged over what you now believe about it.
  text: |
    Since $P(<< outcomes[0] >> \mid \theta) = \theta$, the probability is the mean of $\theta$ under its current distribution, $\mathrm{Beta}(A, B)$:
    $$\frac{A}{A + B} = \frac{<< A >>}{<< A >> + << B >>} = << result | approx >>.$$

- of: predictive(Beta(A, B), tosses(0, 1))
  hint: The chance of the next outcome is an average over what you now believe about the bias.
  text: |
    Since $P(<< outcomes[1] >> \mid \theta) = 1 - \theta$, the probability is the mean of $1 - \theta$ under the current
    distribution, $\mathrm{Beta}(A, B)$:
    $$\frac{B}{A + B} = \frac{<< B >>}{<< A >> + << B >>} = << result | approx >>.$$

- of: predictive(Beta(A, B), tosses(h, t))
  when: not symbolic(A, B, h, t) and h + t > 0 and h + t <= 8
  let:
    data: tosses(h, t)
    prior: Beta(A, B)
    n: h + t
    mixed: h > 0 and t > 0
    tops: if(range(1, h + t) <= h, A + range(1, h + t) - 1, B + range(1, h + t) - h - 1)
    bottoms: A + B + range(1, h + t) - 1
  hint: Find the probability of one order, updating after each trial. Then count the orders.
  text: |
    Start from $<< prior >>$ and update after each trial: the trials are not independent while $\theta$ is unknown.
    <% if mixed %>Every order of << data >> has the same probability, so multiply that of one by the number of orders:<% else %>For <% if h > 0 %><< h | count(outcomes[0]) >><% else %><< t | count(outcomes[1]) >><% endif %> running, this gives<% endif %>
    $$<% if mixed %>\binom{<< n >>}{<< h >>} \cdot <% endif %><% for top, bottom in zip(tops, bottoms) %>\frac{<< top >>}{<< bottom >>}<% if not loop.last %> \cdot <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Beta(a, b), tosses(h, t))
  let:
    n: h + t
    A: a + h
    B: b + t
    numbers: not symbolic(a, b, h, t)
  hint: Find the probability of one order, then count the orders.
  text: |
    Every order of these outcomes has the same probability, so the probability of the counts is the number of orders
    times the probability of one:
    $$<% if numbers %>\binom{h + t}{h} \frac{B(a + h,\ b + t)}{B(a, b)} = \binom{<< n >>}{<< h >>} \frac{B(<< A >>, << B >>)}{B(<< a >>, << b >>)} = <% endif %><< result | approx >>.$$

- of: first_head(Beta(a, b), k)
  when: not symbolic(k) and k <= 8
  let:
    misses: tosses(1, k - 1)
    tops: if(range(1, k) < k, b + range(1, k) - 1, a)
    bottoms: a + b + range(1, k) - 1
  hint: Only one sequence fits. Take its trials one at a time, updating after each.
  text: |
    Only one sequence fits: << misses >>, with the << outcomes[0].one >> last. Updating after each trial gives
    $$<% for top, bottom in zip(tops, bottoms) %>\frac{<< top >>}{<< bottom >>}<% if not loop.last %> \cdot <% endif %><% endfor %> = << result | approx >>.$$

- of: first_head(prior, k)
  let:
    j: k - 1
  hint: Only one sequence fits. Average its likelihood over the prior.
  text: |
    Only one sequence fits: a run of << outcomes[1].many >> and then one << outcomes[0].one >>. Its probability is
    $$\mathrm{E}\left[(1-\theta)^{<< j >>}\,\theta\right] = << result | approx >>.$$

- of: pdf(Beta(A, B), x)
  let:
    i: A - 1
    j: B - 1
  hint: Each exponent is one less than its parameter, and a Beta function makes the area 1.
  text: |
    The $\mathrm{Beta}(A, B)$ density is $\theta^{A-1}(1-\theta)^{B-1}$ divided by the Beta function of its parameters. Here it is
    $$\frac{\left(<< x >>\right)^{<< i >>}\left(1 - << x | operand >>\right)^{<< j >>}}{B(<< A >>, << B >>)} = << result | approx >>.$$

- of: cdf(Beta(A, B), x)
  when: whole(A) and whole(B) and B <= 4 and not symbolic(x) and x > 0 and x < 1
  let:
    density: pdf(Beta(A, B), theta)
    c: 1/B(A, B)
    signs: (-1)^range(0, B - 1) > 0
    powers: A + range(0, B - 1)
    factors: binomial(B - 1, range(0, B - 1))
  hint: Write out the density with its constant, and integrate it up to the threshold.
  text: |
    The density is $<< density >>$. Multiplying out and integrating term by term,
    $$P(\theta \le << x >>) = << c >> \left[<% for plus, k, factor in zip(signs, powers, factors) %><% if not loop.first %><% if plus %> + <% else %> - <% endif %><% endif %>\frac{<% if factor != 1 %><< factor >><% endif %>\theta^{<< k >>}}{<< k >>}<% endfor %>\right]_0^{<< x >>} = << result | approx >>.$$

- of: tail(Beta(A, B), x)
  when: whole(A) and whole(B) and B <= 4 and not symbolic(x) and x > 0 and x < 1
  let:
    density: pdf(Beta(A, B), theta)
    c: 1/B(A, B)
    signs: (-1)^range(0, B - 1) > 0
    powers: A + range(0, B - 1)
    factors: binomial(B - 1, range(0, B - 1))
  hint: Write out the density with its constant, and integrate it from the threshold up.
  text: |
    The density is $<< density >>$. Multiplying out and integrating term by term,
    $$P(\theta > << x >>) = << c >> \left[<% for plus, k, factor in zip(signs, powers, factors) %><% if not loop.first %><% if plus %> + <% else %> - <% endif %><% endif %>\frac{<% if factor != 1 %><< factor >><% endif %>\theta^{<< k >>}}{<< k >>}<% endfor %>\right]_{<< x >>}^1 = << result | approx >>.$$

- of: interval(Beta(A, 1), level)
  let:
    low: (1 - level)/2
    high: (1 + level)/2
    lower: item(result, 1)
    upper: item(result, 2)
  hint: Integrate the density to get the cdf. Leave half of the missing probability in each tail, and solve.
  text: |
    The cdf of $\mathrm{Beta}\left(<< A >>, 1\right)$ is $x^{<< A >>}$. Equal tails put the ends where it equals $<< low | decimal(4) >>$ and $<< high | decimal(4) >>$:
    $$\left[<< low | decimal(4) >>^{1/<< A | bracketed >>},\ << high | decimal(4) >>^{1/<< A | bracketed >>}\right] \approx \left[<< lower | decimal >>,\ << upper | decimal >>\right].$$

- of: interval(Beta(1, B), level)
  let:
    low: (1 - level)/2
    high: (1 + level)/2
    lower: item(result, 1)
    upper: item(result, 2)
  hint: Integrate the density to get the cdf. Leave half of the missing probability in each tail, and solve.
  text: |
    The cdf of $\mathrm{Beta}(1, << B >>)$ is $1 - (1 - x)^{<< B >>}$. Equal tails put the ends where it equals $<< low | decimal(4) >>$ and $<< high | decimal(4) >>$:
    $$\left[1 - << high | decimal(4) >>^{1/<< B | bracketed >>},\ 1 - << low | decimal(4) >>^{1/<< B | bracketed >>}\right] \approx \left[<< lower | decimal >>,\ << upper | decimal >>\right].$$

- of: shortest_interval(Beta(1, B), level)
  let:
    outside: 1 - level
    lower: item(result, 1)
    upper: item(result, 2)
  hint: The shortest interval holds the points of highest density. Sketch the density to see where they are.
  text: |
    The density falls all the way from $0$, so the shortest interval starts at $0$ and leaves all of the missing
    probability on the right. Solving $(1 - x)^{<< B >>} = << outside | decimal(4) >>$,
    $$\left[0,\ 1 - << outside | decimal(4) >>^{1/<< B | bracketed >>}\right] \approx \left[<< lower | decimal >>,\ << upper | decimal >>\right].$$

- of: shortest_interval(Beta(A, B), level)
  let:
    lower: item(result, 1)
    upper: item(result, 2)
  hint: The shortest interval holds the points of highest density.
  text: |
    The shortest interval holds the points of highest density, so unless it reaches $0$ or $1$ the density is the same
    at both of its ends. Solving numerically for probability $<< level | decimal(4) >>$ gives $\left[<< lower | decimal >>,\ << upper | decimal >>\right]$.

- of: median(Beta(A, 1))
  hint: Integrate the density to get the cdf, and find where it reaches one half.
  text: |
    The cdf of $\mathrm{Beta}\left(<< A >>, 1\right)$ is $x^{<< A >>}$, and the median is where it equals $1/2$:
    $$x = (1/2)^{1/<< A | bracketed >>} = << result | approx >>.$$

- of: quantile(Beta(A, 1), p)
  hint: Integrate the density to get the cdf, set it equal to the probability, and solve.
  text: |
    The cdf of $\mathrm{Beta}\left(<< A >>, 1\right)$ is $x^{<< A >>}$. Setting it equal to $<< p >>$ gives
    $$x = \left(<< p >>\right)^{1/<< A | bracketed >>} = << result | approx >>.$$

- of: beta_from_strength(m, s)
  let:
    q: decimals(1 - m)
  hint: The mean is the first parameter's share of the strength.
  text: |
    The mean is $a/(a + b)$ and the strength is $a + b$, so $a$ is their product and $b$ is the rest:
    $$\mathrm{Beta}\left(<< m >> \cdot << s | operand >>,\ << q | operand >> \cdot << s | operand >>\right) = << result >>.$$

- of: beta_from_variance(m, v)
  let:
    q: decimals(1 - m)
    s: m*(1 - m)/v - 1
  hint: Write the variance in terms of the mean and the sum of the parameters, and solve for that sum first.
  text: |
    With mean $m$, a Beta's variance is $v = m(1 - m)/(a + b + 1)$. So
    $$a + b = \frac{m(1 - m)}{v} - 1 = \frac{<< m >> \cdot << q | operand >>}{<< v >>} - 1 = << s >>,$$
    and sharing this out in the proportions $m$ and $1 - m$ gives $<< result >>$.
