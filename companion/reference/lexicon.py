"""What search knows of each language, whatever the game. A topic's own synonyms are its `words` in the catalogue."""

from functools import cache

from companion.i18n import Language

# Written without diacritics, as words are compared.
_STOP_WORDS: dict[Language, str] = {
    "ro": """
        a acea aceasta acel acest acesta aceste acolo acum ai aia aici al ala ale alea am ar are as asa asta astea
        ati atunci au avea avem aveti ba ca cam cand care cat cata cate cati ce cea cei cel cele ceva chiar ci cine cu
        cum cumva da daca dar de deci deja despre din dintr dintre doar e ea ei el ele era este eu exact fac face facem
        fi fie fost functioneaza i ia iar ii il imi in inseamna intampla intr isi iti l la le li lor lui m ma mai mea
        mei mele meu mi mie n ne ni niste noastra noi nostru nu o oare or ori pai pe pentru poate pot poti pt putea
        putem s sa sai sale sau se si sunt suntem ta tau te ti tot trebuie tre tu ul un unde unei unui va voi voie vom
        vreau vreo vreun
    """,
    "it": """
        a abbiamo ad agli ai al all alla alle allo allora anche avere bisogna c ce che chi ci cioe coi col come con cos
        cosa cosi cui d da dagli dai dal dall dalla dalle dallo degli dei del dell della delle dello deve devi devo
        devono di dobbiamo dove e ed era essere fa faccio facciamo fanno fare funziona funzionano gia gli ha hai hanno
        ho i il in io l la le lei li lo loro lui ma me mi mia mie miei mio ne negli nei nel nell nella nelle nello noi
        non nostro o oppure per perche pero po poi possiamo posso possono puo puoi qual quale quali quando quanta quante
        quanti quanto quel quella quello questa questo quindi se si sia siamo significa sono sta su sua succede sue
        sugli sui sul sull sulla sulle sullo suo ti tu tuo un una uno vengono vi viene vuol
    """,
    "en": """
        a about actually allowed also am an and any anything are arent as at be been being but by can cant could d did
        didnt do does doesn doesnt doing don dont exactly for from get gets got had happen happens has have he her here
        him his how i if im in into is isn isnt it its ive just ll m many may me mean means much my not now of ok on or
        our please re really s she should so some something still t than that the their them then there these they this
        those to us ve was we were what whats when where which while who whos why will with work works would you your
    """,
}

# Each line holds words that stand for one another: everyday and table words, and forms that no stemmer joins.
_SYNONYMS: dict[Language, str] = {
    "ro": """
        poarta porti portile portii portal
        carte carti cartea cartile cartii
        usa usi usile usii
        groapa gropi gropile
        mana maini mainile
        zar zarul zaruri zarurile
        zi ziua
        shoggoth shogot shogoth sogot
        zeu zei zeii zeul stravechi
        erou eroi eroul eroii eroului
        tura tur turul turei runda
        joc joaca juca jucat jucam
        trag trage tras tragem
        pun pune pus punem plasez plaseaza asez
        vad vede vazut vedere vaz
        vand vinde vandut vanzare
        cad cade cazut cadere
        beau bea baut
        ies iese iesit iesire
        trec trece trecut traversez
        dau dat dam ofer
        iau luat lua luam primesc primeste
        mor moare murit mort moarte crapa
        omor omoara ucide ucis infrange invinge elimina distruge
        misc muta deplasez merge miscare
        inchide inchis sigila sigilez sigilare
        arunc decartez decartare
        nebun nebunie innebuneste dement dementa
        sanatate luciditate
        termina gata epuizeaza goleste
        incepe inceput start initial pornire
        castig victorie
        costa cost pret platesc plati
        bani monede aur galbeni
        rana rani ranit viata
        daune damage dmg pagube
        coleg coechipier aliat prieten
        adversar oponent inamic dusman
        pachet deck teanc
        jeton token insemn marcaj
        pictograma iconita icoana simbol
        poveste povesti povestire
        spatiu patrat patratel casuta
        locatie loc
        obiect item echipament
        maxim maximum limita
        egal egalitate remiza
        simultan deodata
        anulez opreste impiedica
        recuperez refac revin vindec
        obligatoriu obligat fortat neaparat
        cumuleaza aduna
        epuizat extenuat tapat tapeaza
        pregatit destapa destapeaza untap
        doi doua 2
        trei 3
        patru patrulea 4
        cinci cincilea 5
        sapte 7
        opt 8
        zero 0
    """,
    "it": """
        muovere muove mosso movimento spostare sposta andare
        morire muore muoio muoiono morto morte crepare schiattare
        uccidere ucciso ammazzare sconfiggere sconfitto eliminare distruggere
        chiudere chiuso sigillare
        vincere vinto vinco vittoria
        perdere perso
        prendere preso ottenere ricevere
        mettere messo piazzare posizionare collocare
        giocare calare
        tenere tengo tiene
        uscire esce esco uscito
        bere bevo bevuto
        scegliere scelgo sceglie scelta decidere
        vedere visto vista visuale
        dare passare cedere
        tirare tiro lanciare
        scartare buttare
        pazzo folle matto impazzire follia
        finire finito esaurire terminare
        iniziare inizio iniziale cominciare partenza
        costa costo prezzo pagare
        soldi monete oro denaro
        ferita vita
        danno danni
        compagno alleato amico
        avversario nemico
        mazzo deck
        segnalino gettone token
        icona simbolo
        casella spazio quadretto
        luogo posto
        oggetto equipaggiamento
        massimo limite
        pareggio parita
        insieme contemporaneamente
        annullare fermare impedire
        recuperare curare guarire ripristinare
        obbligatorio obbligato forza
        sommare cumulare
        turno round
        shoggoth shogoth
        miniatura pedina omino omini
        due 2
        tre 3
        quattro quarto 4
        cinque quinto 5
        sette 7
        otto 8
        zero 0
    """,
    "en": """
        kill defeat destroy slay
        die dies died dead death dying
        die dice
        close shut seal
        win won victory
        lose lost loss
        draw drew drawn
        pay paid cost price
        buy bought purchase
        sell sold
        take took taken gain receive
        give gave given pass
        put place add
        move walk go movement
        see seen sight
        fall fell fallen
        choose chose chosen pick decide
        hold held keep carry
        run ran
        discard toss
        insane mad crazy insanity
        start begin initial opening
        money coins gold cash
        wound health hp hurt
        damage dmg
        friend friendly ally teammate
        opponent enemy
        token marker counter
        icon symbol
        space square tile
        location spot
        item gear equipment
        figure mini miniature
        character guy dude
        max maximum limit cap
        tie tied
        together simultaneous
        cancel stop prevent
        recover regain restore heal
        mandatory must forced
        stack cumulative
        turn round
        shoggoth shogoth
        exhaust tap
        ready untap
        armor armour
        two 2 twice
        three 3
        four fourth 4
        five fifth 5
        seven 7
        eight 8
        zero 0
    """,
}


@cache
def stop_words(language: Language) -> frozenset[str]:
    return frozenset(_STOP_WORDS[language].split())


@cache
def synonym_groups(language: Language) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(line.split()) for line in _SYNONYMS[language].strip().splitlines())
